import type { Server } from "decigraph/server"
import type { Browser, Page } from "playwright-core"
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest"
import { launch, serve } from "./support.ts"

let browser: Browser
beforeAll(async () => void (browser = await launch()))
afterAll(() => browser.close())

/** A server with a run for each message, and a page. Any test fails if its page throws or calls another origin. */
const open = async (runs: Record<string, string> = {}, options: Server.ListenOptions = {}) => {
  const server = await serve(options)
  for (const [run, message] of Object.entries(runs)) await server.call("/v1/runs", { run, message })
  const page = await browser.newPage()
  const faults: Array<string> = []
  page.on("pageerror", ({ message }) => faults.push(message))
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()))
  page.on("request", (request) => request.url().startsWith(`${server.url}/`) || faults.push(request.url()))
  onTestFinished(async () => {
    await page.close()
    await server.close()
    expect(faults).toEqual([])
  })
  const visit = (link: string) => page.goto(`${server.url}/#/${link}`)
  const see = (text: string | RegExp) => page.getByText(text).first().waitFor()
  return { ...server, page, visit, see }
}

/** Presses Tab until the focus is on what has this text or label, and checks that the focus shows. */
const tabTo = async (page: Page, name: string) => {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab")
    const [text, outline] = await page.evaluate(() => {
      const focused = document.activeElement!
      return [focused.ariaLabel ?? focused.textContent, getComputedStyle(focused).outlineStyle]
    })
    if (text.startsWith(name)) return expect(outline).toBe("solid")
  }
  throw new Error(`Tab never reaches "${name}".`)
}

describe("the graph", () => {
  it("shows traffic on edges and rates on nodes, and leads to a node by keyboard", async () => {
    const { page, see, visit } = await open({ a: "hello", b: "hello 60", c: "down", d: "refund" })
    await visit("")
    await see("25% unsure · 25% fallback")
    expect(await page.getByRole("img", { name: "route to route: 3" }).textContent()).toBe("3")
    expect(await page.getByRole("img", { name: "route to review: 1" }).textContent()).toBe("1")
    await tabTo(page, "route: decision")
    await page.keyboard.press("Enter")
    await see("No labels yet")
  })

  it("follows the system's theme until another is chosen", async () => {
    const { page, see, visit } = await open()
    const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)))
    await visit("")
    await see("No runs yet")
    expect(await red()).toBeGreaterThan(200)
    await page.emulateMedia({ colorScheme: "dark" })
    expect(await red()).toBeLessThan(50)
    await page.getByLabel("Theme").selectOption("light")
    await page.reload()
    await see("No runs yet")
    expect(await red()).toBeGreaterThan(200)
  })
})

describe("runs", () => {
  it("draws each answer against its threshold, and keeps the filter for weak decisions in the link", async () => {
    const { call, page, see, visit } = await open({ a: "hello" })
    await call("/v1/runs/a/messages", { message: "hello 60" })
    await visit("run?id=a")
    await see("You said: hello")
    await page.getByLabel("Weak only (1)").click()
    await page.reload()
    await see("Pardon?")
    expect(await page.locator(".decision").count()).toBe(1)
    expect(await page.locator(".decision .facts").textContent()).toContain("hello 60")

    const meter = page.getByRole("meter", { name: "chat" })
    const [track, bar, mark] = await Promise.all(
      [meter, meter.locator("i"), meter.locator("u")].map((at) => at.boundingBox())
    )
    expect(bar!.width / track!.width).toBeCloseTo(0.6)
    expect((mark!.x - track!.x) / track!.width).toBeCloseTo(0.8)
    expect(await page.getByRole("meter", { name: "yes" }).getAttribute("aria-valuenow")).toBe("0.25")
    expect(await page.getByRole("meter", { name: "Annoyed" }).getAttribute("aria-valuenow")).toBe("0.5")
  })

  it("pages the list of runs, and the turns of a long one", async () => {
    const { call, page, see, visit } = await open(
      Object.fromEntries(Array.from({ length: 53 }, (_, n) => [`r${n}`, "hi"]))
    )
    for (let turn = 0; turn < 24; turn++) await call("/v1/runs/r0/messages", { message: "again" })
    await visit("runs")
    await page.getByRole("link", { name: "Older" }).click()
    await see("Newest")
    await expect.poll(() => page.locator("tbody tr").count()).toBe(3)
    await visit("run?id=r0")
    await page.getByRole("button", { name: "Show earlier turns (5)" }).click()
    await see("You said: hi")
  })
})

describe("the chat", () => {
  it("carries a run through its approval, and again after a reload", async () => {
    const { page, see, visit } = await open()
    await visit("chat")
    await see("How can I help?")
    await page.keyboard.type("hello\n")
    await page.getByRole("meter").first().waitFor()
    await page.keyboard.type("a refund\n")
    await see("waiting for approval")
    await page.reload()
    await see("You said: hello")
    await page.getByRole("button", { name: "Approve" }).click()
    await see("Paid 20.")
    await see("This run has ended")
  })

  it("offers to try again when a turn fails after its approval", async () => {
    const { page, see, visit } = await open({ a: "a refund, with the till jammed" })
    await visit("chat?run=a")
    await page.getByRole("button", { name: "Approve" }).click()
    await page.getByRole("button", { name: "Try again" }).waitFor({ timeout: 5000 })
    await see("The till is jammed.")
    expect(await page.getByRole("button", { name: "Approve" }).count()).toBe(0)
  })

  it("keeps a message that could not be sent", async () => {
    const { close, page, see, visit } = await open()
    await visit("chat")
    await see("How can I help?")
    await close()
    await page.keyboard.type("are you there\n")
    await see("The server cannot be reached")
    expect(await page.getByLabel("Message").inputValue()).toBe("are you there")
  })
})

describe("approvals", () => {
  it("rejects by keyboard, with a note and the signer's name", async () => {
    const { call, page, see, visit } = await open({ a: "refund" })
    await visit("approvals")
    await page.getByLabel("Sign as").fill("night shift")
    await tabTo(page, "Note")
    await page.keyboard.type("too late")
    await tabTo(page, "Reject")
    await page.keyboard.press("Enter")
    await see("No refund: too late")
    await see("Nothing to approve")
    expect((await call("/v1/runs/a")).entries).toContainEqual(expect.objectContaining({ by: "night shift" }))
  })

  it("names what is wrong with an edit, and carries out a sound one", async () => {
    const { page, see, visit } = await open({ a: "refund" })
    await visit("approvals")
    await page.getByText("Edit the proposal").click()
    const approve = async (edit: object) => {
      await page.getByLabel("Edited proposal").fill(JSON.stringify(edit))
      await page.getByRole("button", { name: "Approve as edited" }).click()
    }
    await approve({ amount: "five", reason: "" })
    expect(await page.getByRole("alert").textContent()).toContain("amount")
    await approve({ amount: 5, reason: "" })
    await see("Paid 5.")
  })

  it("takes a verdict of the graph's own as JSON", async () => {
    const { page, see, visit } = await open({ a: "complain" })
    await visit("approvals")
    await page.getByLabel("Verdict, as JSON").fill(`{ "place": 3 }`)
    await page.getByRole("button", { name: "Send the verdict" }).click()
    await see("Ranked 3.")
  })
})

describe("labelling", () => {
  it("labels, corrects and skips weak decisions by keyboard", async () => {
    const { call, page, see, visit } = await open({ a: "first 60", b: "second 60", c: "sure" })
    const labelsOf = async (run: string) =>
      (await call(`/v1/runs/${run}`)).decisions[0].labels.map(({ label }) => label)
    await visit("label")
    await see("second 60")
    await page.keyboard.press("3")
    await see("Saved “complain”. The model said “chat” at 0.60.")
    await page.keyboard.press("ArrowLeft")
    await see("second 60")
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key)
    await see("first 60")
    await page.keyboard.press("ArrowRight")
    await see("No more weak decisions")
    expect([await labelsOf("a"), await labelsOf("b")]).toEqual([[], ["complain", "refund"]])
  })

  it("draws a sample only when asked, and its labels make the node's charts", async () => {
    const { call, page, see, visit } = await open({ a: "hello 90" })
    await visit("label?queue=random")
    await tabTo(page, "Draw 5")
    expect((await call("/v1/runs/a")).decisions[0].drawn).toEqual([])
    await page.keyboard.press("Enter")
    for (const place of [1, 2, 3]) {
      await see(`${place} of 3`)
      await page.keyboard.press("1")
    }
    await see("Done")
    await visit("node?path=route")
    await see("1 label, drawn at random")
    await see("At 0.8 it acts on 100% of answers, and 0% of those are wrong.")
    expect(await page.getByRole("img", { name: "100% right of 1 answer near 0.90" }).count()).toBe(1)
    expect(await page.getByRole("img", { name: "0% right of 1 answer near 0.75" }).count()).toBe(1)
  })
})

it("the slider names the runs that would change without waiting for the server, and can be linked to", async () => {
  const { page, see, visit } = await open({ low: "refund 60", near: "refund 79", high: "refund 95" })
  const listed = () => page.locator("tbody a").allTextContents()
  await visit("node?path=route")
  await see("0 of 3 runs would change at 0.8")
  await tabTo(page, "Threshold intent")
  await page.route("**/v1/**", () => {})
  await page.keyboard.press("ArrowLeft")
  await see("1 of 3 runs would change at 0.78")
  expect(await listed()).toEqual(["near"])
  await page.keyboard.press("Home")
  await see("2 of 3 runs would change at 0")

  await page.unrouteAll()
  await page.reload()
  await see("approve review")
  expect(await listed()).toEqual(["near", "low"])
})

it("shows users' text as text on every page", async () => {
  const markup = `<img src=x id=made><b id=made>&amp;</b>`
  const run = `${markup}/?#%`
  const { call, page, see, visit } = await open({ [run]: `${markup} 60` })
  await call(`/v1/runs/${encodeURIComponent(run)}/messages`, { message: `refund ${markup}` })
  const id = encodeURIComponent(run)
  const links = [
    "runs",
    `run?id=${id}`,
    "weak",
    `chat?run=${id}`,
    "approvals",
    "label",
    "node?path=route&at.intent=0.5"
  ]
  for (const link of [...links, `run?id=${id}-unknown`]) {
    await visit(link)
    await page.reload()
    await see(markup)
    expect(await page.locator("#made").count()).toBe(0)
  }
})

it("asks for the key, refuses a wrong one, and then opens the link that was followed", async () => {
  const key = "a-long-enough-key-for-this-test"
  const { page, see, visit } = await open({}, { key })
  await visit("approvals")
  await page.getByLabel("API key").fill("wrong")
  await page.keyboard.press("Enter")
  await see("That is not this server's key.")
  await page.getByLabel("API key").fill(key)
  await page.keyboard.press("Enter")
  await see("Nothing to approve")
  expect(page.url()).not.toContain(key)
  await page.getByRole("button", { name: "Forget the key" }).click()
  await see("This server needs a key")
})

it("says so when the server has no graph, and still lists runs", async () => {
  const { page, see, visit } = await open({}, { app: undefined })
  await visit("")
  await see("This server has no graph")
  await page.getByRole("link", { name: "stored runs" }).click()
  await see("No runs yet")
})
