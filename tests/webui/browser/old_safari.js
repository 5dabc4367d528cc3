// Takes away what Safari 15.4 lacks. Every page in the browser tests runs this first.
(() => {
  const lacking = `
    AbortSignal.timeout AbortSignal.any Array.fromAsync Array.prototype.with Array.prototype.toSorted
    Array.prototype.toReversed Array.prototype.toSpliced Object.groupBy Map.groupBy
    Promise.withResolvers Promise.try RegExp.escape String.prototype.isWellFormed
    String.prototype.toWellFormed Set.prototype.union Set.prototype.intersection
    Set.prototype.difference Set.prototype.symmetricDifference Set.prototype.isSubsetOf
    Set.prototype.isSupersetOf Set.prototype.isDisjointFrom Iterator.prototype.map
    Iterator.prototype.filter Iterator.prototype.find Iterator.prototype.some Iterator.prototype.every
    Iterator.prototype.forEach Iterator.prototype.toArray URL.canParse URL.parse
    URLSearchParams.prototype.size Response.json HTMLFormElement.prototype.requestSubmit
    HTMLInputElement.prototype.showPicker HTMLElement.prototype.inert HTMLElement.prototype.showPopover
    HTMLElement.prototype.hidePopover HTMLElement.prototype.togglePopover
    HTMLDialogElement.prototype.requestClose Document.prototype.startViewTransition
    Document.prototype.fullscreenEnabled Element.prototype.requestFullscreen
    Navigator.prototype.userActivation Navigator.prototype.vibrate Screen.prototype.orientation
    Intl.DurationFormat window.requestIdleCallback window.OffscreenCanvas window.CompressionStream
    window.Temporal`;
  for (const path of lacking.trim().split(/\s+/)) {
    const names = path.split(".");
    const last = names.pop();
    delete names.reduce((owner, name) => owner[name], globalThis)[last];
  }

  // It ignores `composite`: of two animations of one property, only the later is seen.
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, options) {
    return animate.call(this, frames, options?.composite ? { ...options, composite: "replace" } : options);
  };
})();
