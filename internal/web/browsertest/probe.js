// Runs in every page under test, before the page's own scripts.
window.probe = (() => {
  // Whatever the machine's language, a test starts in English.
  Object.defineProperty(navigator, "languages", { value: ["en-GB"] });

  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

  async function until(what, look) {
    for (const end = Date.now() + 30_000; Date.now() < end; await pause(20)) {
      const found = look();
      if (found !== undefined && found !== false) return found;
    }
    throw new Error(`gave up waiting for ${what}; the page shows: ${tidy(document.body.innerText).slice(0, 1500)}`);
  }

  function find(target) {
    if (/^[.#[]/.test(target)) return [...document.querySelectorAll(target)].find((element) => element.checkVisibility());
    const scope = document.querySelector("dialog[open]") ?? document;
    const controls = [...scope.querySelectorAll("button, a, label, summary, [aria-label]")].filter((element) => element.checkVisibility());
    const nameOf = (element) => tidy(element.getAttribute("aria-label") ?? element.textContent);
    const found = controls.find((element) => nameOf(element) === target) ?? controls.find((element) => nameOf(element).startsWith(target));
    return found?.control ?? found;
  }

  // Files and copied text are caught on their way out of the page.
  const blobs = new Map();
  const downloads = [];
  const copies = [];
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const click = HTMLAnchorElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) downloads.push({ name: this.download, blob: blobs.get(this.href) });
    else click.call(this);
  };
  addEventListener("copy", () => copies.push(document.activeElement.value));

  async function settle() {
    await document.fonts.ready;
    await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
    return true;
  }

  return {
    settle,

    pointAt: (target) =>
      until(`${target} to be clickable`, () => {
        const element = find(target);
        if (!element || element.matches(":disabled, [aria-disabled=true]")) return undefined;
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        return element.contains(document.elementFromPoint(...point)) && point;
      }),

    // Returns whether there is still text to type.
    async readyToFill(target, text) {
      const field = await until(target, () => find(target));
      field.focus();
      if (field.matches("select")) {
        field.value = (await until(`the option ${text}`, () => [...field.options].find((option) => option.text === text))).value;
      } else if (text === "" || field.type === "range") {
        field.value = text;
      } else {
        field.select();
        return true;
      }
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      return false;
    },

    async text(target) {
      const element = await until(target, () => find(target));
      return element.matches("input, textarea, select") ? element.value : tidy(element.innerText ?? element.textContent);
    },

    waitText: (text) => until(`the text ${text}`, () => tidy(document.body.innerText).includes(text)),

    waitCount: (selector, n) => until(`${n} of ${selector}`, () => document.querySelectorAll(selector).length === n),

    async download() {
      const { name, blob } = await until("a download", () => downloads.shift());
      const bytes = new Uint8Array(await blob.arrayBuffer());
      return { name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
    },

    copied: () => until("text to be copied", () => copies.shift()),

    async tooWide() {
      await settle();
      const { scrollWidth, clientWidth } = document.documentElement;
      if (scrollWidth <= clientWidth) return "";
      const culprit = [...document.body.querySelectorAll("*")].find((element) => element.getBoundingClientRect().right > clientWidth + 1);
      return culprit?.outerHTML.slice(0, 200) ?? "some text";
    },

    async audit() {
      await settle();
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}, in ${nodes.length} places such as ${nodes[0].html}: ${nodes[0].failureSummary}`);
    },
  };
})();
