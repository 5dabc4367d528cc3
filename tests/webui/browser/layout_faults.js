// What a person cannot read or tap in the open dialog, or else on the page.
() => {
  const SLACK_PX = 1;
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = new Set();

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const lineage = (element) => (element === scope ? [scope] : [element, ...lineage(element.parentElement)]);
  const sticksOut = (inner, outer, start, end) =>
    inner[start] < outer[start] - SLACK_PX || inner[end] > outer[end] + SLACK_PX;

  function isClipped(line, parent) {
    let scrolls = false;
    for (const element of lineage(parent)) {
      const style = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      // Hidden on purpose, for screen readers alone.
      if (style.clipPath === "inset(50%)") return false;
      // A wide table may scroll sideways in a region that says so.
      if (style.overflowX === "auto" && element.matches("[role=region]")) return false;
      const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
      const bounds = isPainted || style.overflowX !== "visible";
      if (bounds && sticksOut(line, box, "left", "right")) return true;
      scrolls ||= style.overflowY === "auto";
      if (!scrolls && style.overflowY === "hidden" && sticksOut(line, box, "top", "bottom")) return true;
    }
    return sticksOut(line, { left: 0, right: root.clientWidth }, "left", "right");
  }

  function coverOf(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = { left: x + width / 2, top: y + height / 2 };
    const isScrolledAway = lineage(control).some((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return getComputedStyle(element).overflowY === "auto" && (spot.top < top || spot.top >= bottom - SLACK_PX);
    });
    if (isScrolledAway || spot.top < 0 || spot.top >= innerHeight - SLACK_PX) return "the edge";
    const found = document.elementFromPoint(spot.left, spot.top);
    return control.contains(found) ? null : (found?.outerHTML.slice(0, 50) ?? "the side");
  }

  if (root.scrollWidth > root.clientWidth + SLACK_PX) faults.add("wider than the screen");

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("svg, select") || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(text);
    if ([...range.getClientRects()].some((line) => isClipped(line, parent)))
      faults.add(`clipped: ${text.data.trim().slice(0, 40)}`);
  }

  const controls = [...scope.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => isShown(control) && getComputedStyle(control).clipPath === "none");
  const report = (control, cover) =>
    faults.add(`covered: ${control.ariaLabel ?? control.textContent.trim()} by ${cover}`);
  for (const control of controls) {
    const cover = coverOf(control);
    if (cover && cover !== "the edge") report(control, cover);
  }
  // What lies past the edge must be free once it is scrolled to.
  const scrolled = [root, ...document.querySelectorAll("body *")].map((e) => [e, e.scrollTop, e.scrollLeft]);
  for (const control of controls.filter((control) => coverOf(control) === "the edge")) {
    control.scrollIntoView({ block: "center" });
    const cover = coverOf(control);
    if (cover) report(control, cover);
  }
  for (const [element, top, left] of scrolled) element.scrollTo(left, top);
  return [...faults];
}
