import type { Amenity } from "../domain/catalogue.ts"

// No list could name every feature that a writer might invent, so this one names what a draft may say instead.

/** Ways to claim each amenity. They are narrower than a guest's: a hotel with a spa need not have a sauna. */
export const amenityClaims: Readonly<Record<Amenity, string>> = {
  wifi: "wi ?fi(?: access)?|wireless(?: internet)?|internet(?: access)?|online|connected",
  parking: "(?:car )?parking(?: space)?|car ?park|(?<=to |can )park|cars?|drivers?|(?<=you're |are |if )driving",
  breakfast: "breakfasts?|morning meal",
  pool: "(?:swimming )?pools?|swim(?:ming|mers?)?|dip",
  gym: "gyms?|fitness(?: cent(?:re|er)| room| facilities)?|workouts?|(?<=to |can )work out(?! at| to)|exercise",
  spa: "spas?|wellness",
  pets: "pets?(?: friendly)?|(?:dog|cat|animal)s?(?: friendly)?|(?:4 legged|furry) (?:friend|companion|guest)s?",
  shuttle: "(?:airport )?(?:shuttles?|transfers?)(?: service| bus)?|airport (?:pick ?ups?|drop offs?|transport)",
  aircon: "air ?con(?:dition(?:ing|ed))?|a/?c|cool",
  restaurant: "restaurants?|dining|dine|dinner|eat"
}

/** Turns of phrase that claim nothing, though one of their words alone might. */
export const idioms =
  `feel free|on ?site|in house|of course|good news|(?:take|have) a (?:closer )?look|out of (?:10|ten)|
  / ?10|not only|(?<=^|, )(?:1st|2nd)(?= up|,| of all)|a closer look|close (?:behind|2nd|second)|as well|check (?:in|out)|
  checking (?:in|out)|trade off|runner up|all in all|(?:in|on) (?:mind|hand|offer)|no problem|(?:don't|do not) (?:mind|
  hesitate)|(?:good |best |great )?(?:morning|afternoon|evening)(?=[,!.])|stands? out|right away|port averly|
  (?:inside|outside)(?= your| the (?:city )?cent)|
  (?:has|have|got) you covered|(?:from )?(?:cheapest|lowest) to (?:dearest|priciest|highest|most expensive)|cheapest 1st|
  (?:lowest|highest) price 1st|(?:budget|wallet) friendly|at (?:1st|last)|last but not least`

/** Phrases of plain words that promise something which no search result holds. */
export const promisedTerms = `(?:no|without(?: any)?) (?:extra |additional |added )?(?:cost|charge)s?|
  includ\\w+ in (?:the|that|this|your) (?:price|rate|total|cost)|(?:welcome|day) (?:pack|pass|trip)s?|
  work ?(?:area|room)s?|all day|money back|pay (?:later|on arrival)`

const grammar = `a about above absolutely accordingly across actually additionally after afterwards again against ago
  ahead aka alas albeit all almost alone along alongside already also alternatively although altogether always am among
  amongst an and another any anyone anything anyway anywhere apart approximately are around as aside at away back
  barely be because been before beforehand behind being below beside besides between beyond both briefly broadly but by
  ca can cannot certainly chiefly clearly comparatively completely consequently considerably conversely could crucially
  currently definitely despite did directly do does done down during each easily either else elsewhere enough entirely
  equally especially essentially even evenly ever every everyone everything exactly except fairly few fewer finally
  firstly for former fortunately frankly from fully further furthermore generally gladly had happily hardly has have
  having hence here herself honestly how however i ideally if importantly in incidentally indeed instantly instead into
  is it its itself just kindly largely lastly later latter least less let like likely likewise luckily mainly many
  marginally may maybe me meanwhile merely might mine more moreover most mostly much must my myself namely narrowly
  naturally nearly neatly neither never nevertheless nicely no none nonetheless nor not notably noticeably now
  obviously of off often oh ok okay on once one ones only onto or other others otherwise our ours out over overall own
  particularly per perfectly perhaps personally please plenty plus possibly practically precisely presently pretty
  primarily probably purely quite rather readily really reasonably regarding regardless relatively remarkably
  respectively roughly sadly safely same seriously several shall should significantly similarly simply since slight
  slightly so some someone something somewhat somewhere soon specifically still straight strictly such surely
  surprisingly than that the their them themselves then there thereby therefore these they this those though through
  throughout thus till to today together too totally toward towards truly twice typically ultimately under
  unfortunately unless unlike until up upon us usually versus very via vs was we well were what whatever when whenever
  where whereas wherever whether which whichever while whilst who whoever wholly whom whose why will with within
  without wo won would yes yet you your yours yourself`

const verbs = `accept accommodate accompany achieve add adjust admit advise afford agree aim align allow answer
  anticipate appeal appear apply appreciate approach arrange arrive ask assist assume attach avoid await balance bear
  beat become begin believe belong benefit bill blend boast book boost bother bought break bring brought bump bundle
  buy call came care carry catch cater caught change charge check choose chose claim clear climb clock close combine
  come command commit compare complement confirm consider contain continue cost count cover cut decide deliver depend
  describe deserve desire differ dig discover do draw drop dug earn edge eliminate emerge enable enjoy ensure enter
  equip exceed expect explain explore face factor fall fancy favor favour feature feel fell felt fetch figure fill
  filter finalise finalize find finish fit flag fly focus follow forget forgo found fulfil fulfill gain gather gave get
  give given go gone got gotten grab hand handle happen head hear heard held help highlight hit hold hope hunt identify
  improve include increase indicate intend interest introduce involve join jump justify keep kept kick knew know known
  lack laid land lay lead lean learn leave led left lie like limit link list live locate lock look lose lost love made
  make manage mark match matter max maximise maximize mean measure meet mention met mind minimise minimize miss move
  name narrow need note notice nudge obtain offer omit opt outline outrank outscore owe pack paid pair pass pay permit
  pick place plan point pop position post prefer present price prioritise prioritize proceed promise propose prove
  provide pull push put qualify quote raise ran range rank rate reach read realise realize receive reckon recommend
  reduce refine reflect relax rely remain remember reply report represent request require reserve respect retain return
  reveal review reward rise rose round rule run sacrifice said sat satisfy save saw say score search see seek seem seen
  select send sent serve set settle share shave show shown sift sit situate skip slip sneak sort sought sound spare
  speak specify spend spent splash splurge spot squeeze stack stand start state stay steer step stick stood stop
  stretch strike struck suggest suit sum summarise summarize supply support suppose swap switch tack take taken talk
  tell tempt tend thank think thought threw throw thrown tick tie told took top total touch trade trail travel treat
  trim try turn undercut understand unwind update use value vary visit wait want weigh welcome went widen win wish
  wonder work worry wrap write`

const nouns = `accommodation account addition advantage advice airport alternative amenity amount angle area arrival
  aspect assistance attention attraction availability average bargain base basic basis benefit bet bit bonus booking
  bottom box bracket break budget bunch candidate cap case catch category ceiling center centre chance choice city
  combination combo comfort companion comparison compromise concern consideration contender contrast convenience couple
  course criteria date day deal decision departure destination detail difference distance doubt downside downtown
  drawback duo duration edge end essential estimate euro example exception expense extra eye facility fact factor
  favorite favourite feedback field figure flight focus front gap getaway glance goal group guest hassle heart hello hi
  holiday hotel idea information instance interest issue item journey kind leader length level limit line lineup
  location lot luck margin mark maximum middle mix moment money month morning must name news night note number option
  order outlay overview pair pal part patience people perk person plan pleasure pocket point position possibility
  preference priority problem property proximity purpose quality quartet question ranking rating reason recap
  recommendation regard requirement reservation respect rest result rival room round rounder roundup route rundown sake
  saving say scale selection sense shortlist shot side snapshot solo sort spot stage standout step strength success
  suggestion sum summary tag target term thing thought threshold tier time tip town traveler traveller trio trip type
  upside vacation variety verdict visitor wallet way weekend winner wishlist word year`

const qualities = `able acceptable actual additional admirable affordable agreeable alright ample appealing appropriate
  apt attractive attractively available average bad best better big bigger biggest brief brilliant broad central
  certain cheap cheaper cheaply clear close closer closest comfortably comparable competitive competitively complete
  comprehensive considerable convenient conveniently correct costlier curious current dear dearer decent definite
  delighted delightful desirable different direct distant due eager easier easiest easy economical elusive entire equal
  essential exact excellent exceptional expensive fair fantastic far farther farthest favorable favourable final fine
  following fond fortunate frugal full fuller fullest further furthest general generous gentle glad good great handily
  handy happy hard healthy helpful high higher highest highly honest ideal identical important impressive impressively
  inexpensive intended interesting keen keenly key latest likely little lone long longer longest lovely low lower lucky
  main manageable mere minimal minor moderate moderately modest modestly natural near nearby nearer nearest neat
  necessary next nice nightly notable noteworthy obvious optimal ordinary outstanding particular perfect personal plain
  pleasant pleased positive possible practical preferable pricey pricier prime promising proper quick ready real
  reasonable relevant remaining remarkable respectable rich richer richest right rough sensible sensibly separate sharp
  short significant similar simple simpler simplest small smaller smallest smart sole solid sorry specific splendid
  standard steep steeper stellar straightforward strong stronger strongest suitable superb sure terrific thrifty tidy
  tight tighter tiny tough true typical unbeatable upper useful usual various vital welcoming whole wide wider widest
  willing wise wonderful worth worthwhile worthy`

const known = new Set(`${grammar} ${verbs} ${nouns} ${qualities}`.split(/\s+/))

/** Forms of known words that promise something by themselves: "covered parking", "meeting rooms". */
const promises = new Set("booked charging covered living meeting meetings packed reserved shared sitting".split(" "))

const stemsOf = (word: string): ReadonlyArray<string> => {
  const stem = word.replace(/(?:ing|ed|es|s)$/, "")
  return [word, stem, `${stem}e`, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")]
}

/** Whether a word in lower case names no feature of a hotel. */
export const isPlainWord = (word: string): boolean =>
  !promises.has(word) && stemsOf(word.replace(/n't$|'(?:s|d|m|ll|re|ve)?$/, "")).some((stem) => known.has(stem))
