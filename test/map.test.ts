import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { modules } from "./support/graphs.ts";
import { noPrint, rule } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const HOSTILE = '</script><img src=x onerror="document.title=1">';
const advisory = { severity: "advisory" };

function mapped() {
  const rules = [
    rule({ kind: "layers", layers: [["shop/web/*"], ["shop/store/*"]] }, { id: "layered", rationale: HOSTILE }),
    rule({ kind: "python-import", paths: ["shop/jobs/*"], forbid: ["shop.web.*"] }, { id: "no-web" }),
    rule({ kind: "linter", paths: ["*.py"], command: [process.execPath, "-e", "0"] }, { id: "linted" }),
    rule({ kind: "judgement", paths: ["*.py"], asks: "Is it plain?" }, { id: "plain", ...advisory }),
    rule({ ...noPrint, paths: ["gone/*"] }, { id: "idle" }),
  ];
  const files = modules({
    "shop/web/page": "shop/store/rows shop/web/form",
    "shop/web/form": "",
    "shop/store/rows": "shop/kit/glue",
    "shop/kit/glue": "",
    "shop/jobs/old": "shop/web/form",
  });
  const scratch = project(
    { version: 2, intent: HOSTILE, rules },
    { ...files, [`shop/kit/${HOSTILE.replaceAll("/", "")}.py`]: "" },
  );
  scratch.run(["baseline"]);
  scratch.run(["scope", "open", "login", "--question", HOSTILE, "--method", "qualitative", "--in", "all"]);
  return scratch.put(modules({ "shop/kit/glue": "shop/web/page" }));
}

test("it exits 0 whatever it shows, and a damaged file is one of the things shown", () => {
  const scratch = mapped().put({ ".lehre/proposals/a.json": "{", "shop/web/torn.py": "(" });
  const { status, stdout } = scratch.run(["map", "--json", "--output", "out/page.html"]);
  expect([status, scratch.has("out/page.html"), JSON.parse(stdout).not_evaluated]).toEqual([
    0,
    true,
    [
      expect.stringMatching(/torn.py/),
      expect.stringMatching(/its linter was not run/),
      expect.stringMatching(/a.json:1/),
    ],
  ]);
});

const executablePath = [process.env.LEHRE_BROWSER ?? []]
  .flat()
  .concat(
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name))),
  )
  .find((path) => existsSync(path));
if (!executablePath && process.env.LEHRE_NEEDS_BROWSER) throw new Error("there is no Chromium on the PATH");
if (!executablePath)
  console.warn("The map's browser tests are skipped: there is no Chromium on the PATH or in LEHRE_BROWSER.");

describe.skipIf(!executablePath)("in a browser", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    });
  }, 60_000);
  afterAll(() => browser.close());

  /** Fails the test on any error of the page, and on any request beyond the file itself. */
  async function visit(scratch, look, colorScheme = "light") {
    expect(scratch.run(["map"]).status).toBe(0);
    const url = pathToFileURL(scratch.at(".lehre/map.html")).href;
    const page = await browser.newPage({ colorScheme, offline: true });
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
    await page.goto(url);
    const result = await look(page);
    await page.close();
    expect(trouble).toEqual([]);
    return result;
  }

  test("a violating edge is marked by more than colour, and a click shows its chain", () =>
    visit(mapped(), async (page) => {
      const marks = await page
        .locator(".link")
        .evaluateAll((links) =>
          links
            .map(
              (link) =>
                `${link.ariaLabel.split(":")[0]} ${link.lastChild.textContent} ${getComputedStyle(link.querySelector(".line")).strokeDasharray}`,
            )
            .sort(),
        );
      expect(marks).toEqual([
        "jobs/ imports web/ △ 1 2px, 4px",
        "kit/ imports web/ ✕ 1 7px, 4px",
        "store/ imports kit/ ✕ 1 7px, 4px",
        "web/ imports store/  none",
      ]);
      await page.locator(".link.bad text").first().click();
      expect(await page.locator("#details .chain li").allInnerTexts()).toEqual([
        "shop/store/rows.py:1",
        "shop/kit/glue.py:1",
        "shop/web/page.py",
      ]);
    }));

  test("the keyboard alone opens a folder and comes back", () =>
    visit(mapped(), async (page) => {
      const tabTo = async (words) => {
        const label = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
        for (let presses = 0; presses < 60 && !(await label()).startsWith(words); presses++)
          await page.keyboard.press("Tab");
        await page.keyboard.press("Enter");
      };
      await tabTo("web/, 2 files");
      await page.keyboard.press("Escape");
      expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^web\/, 2 files/);
      await page.keyboard.press("Enter");
      await tabTo("Open its");
      expect((await page.locator(".part .name").allTextContents()).sort()).toEqual(["../kit/", "form.py", "page.py"]);
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Enter");
      expect(await page.locator("#trail").innerText()).toBe("Folders");
    }));

  test("layers keep their order, and rules and debts are told apart", () =>
    visit(mapped(), async (page) => {
      await page.selectOption("#view", "Layers: layered");
      const [web, store] = await Promise.all(
        ["shop/web,", "shop/store,"].map((name) => page.locator(`[aria-label^="${name}"]`).boundingBox()),
      );
      expect(web.y).toBeLessThan(store.y);
      const flat = async (selector) =>
        (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
      expect(await flat(".tier")).toEqual([
        "Deny a write 2 layered no-web",
        "Only fail CI 1 linted",
        "Only advise 0",
        "No machine decides 1 plain",
        "Cover no file 1 idle",
      ]);
      expect(await flat(".tally")).toEqual(["layered 1 blocking", "no-web 1 in the baseline"]);
    }));

  test("a monorepo starts at its packages, and no arrow leaves the picture", () => {
    const files = modules({
      "apps/web/a": "packages/db/a",
      "packages/admin/a": "",
      "packages/core/a": "apps/web/a packages/admin/a packages/db/a",
      "packages/db/a": "",
      "packages/rx/a": "packages/core/a",
      "packages/ui/a": "packages/db/a",
    });
    return visit(project({}, files), async (page) => {
      expect(await page.locator(".part .name").allTextContents()).toContain("packages/db/");
      const [frame, drawn] = await page
        .locator("#canvas svg")
        .evaluate((svg) => [svg.viewBox.baseVal, svg.getBBox()].map(({ x, width }) => ({ left: x, right: x + width })));
      expect([drawn.left >= frame.left, drawn.right <= frame.right]).toEqual([true, true]);
    });
  });

  test("the project's text stays text", () =>
    visit(mapped(), async (page) => {
      await page.locator('[aria-label^="kit/,"]').dblclick();
      expect([
        await page.locator("img").count(),
        await page.locator(".intent").innerText(),
        await page.locator(".chip").innerText(),
      ]).toEqual([0, HOSTILE, expect.stringContaining("<img")]);
    }));

  test("it follows the reader's colour scheme, and shows an empty project", async () => {
    const background = (scheme) =>
      visit(
        project({ mode: "greenfield" }),
        (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor),
        scheme,
      );
    expect([await background("light"), await background("dark")]).toEqual(["rgb(246, 247, 249)", "rgb(16, 19, 25)"]);
  });
});
