// gettext for scripts. The page carries its language's catalogue; English needs none.

const catalogue = JSON.parse(document.getElementById("catalogue").textContent);
const language = document.documentElement.lang;

/** Dates follow the browser's own country where its language is the page's. */
const locale =
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;

function format(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_match, name) => values[name]);
}

export function _(message, values = {}) {
  return format(catalogue[message] ?? message, values);
}

/** Japanese has one form for any number, kept under the singular. */
export function ngettext(singular, plural, num, values = {}) {
  return format(catalogue[singular] ?? (num === 1 ? singular : plural), { num, ...values });
}

/** Japanese puts no space between sentences. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(language === "ja" ? "" : " ");
}

export function listOf(items) {
  return items.join(language === "ja" ? "、" : ", ");
}

/** A score, with a true minus sign. */
export function figure(value) {
  return String(value).replace("-", "−");
}

export function dateAndTime(iso) {
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function timeOfDay(iso) {
  return new Date(iso).toLocaleTimeString(locale, { timeStyle: "medium" });
}
