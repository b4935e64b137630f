"use strict";
// Pairs and replies are other people's text: they enter the page as text nodes, never as markup.

const PAGE_SIZE = 10;
const STATUS = { unparsed: "no clear verdict", too_long: "too long for the model", failed: "the request failed" };
const data = JSON.parse(document.getElementById("data").textContent);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// The pieces of a text, with the words that the other lacks marked.
function marked(text, other) {
  const words = (side) => side.split(/([\p{L}\p{N}]+)/u);
  const theirs = new Set(words(other.toLowerCase()));
  return words(text)
    .map((piece, place) => (place % 2 && !theirs.has(piece.toLowerCase()) ? element("mark", "", piece) : piece))
    .filter(Boolean);
}

function excerptView(name, place, text, other) {
  const heading = `${name} trajectory${place ? `, ${place}` : ""}`;
  return element("div", "excerpt", element("h4", "", heading), element("p", "", ...marked(text, other)));
}

function orderView(order) {
  const sure = order.margin === null ? "" : `, ${(100 / (1 + Math.exp(-Math.abs(order.margin)))).toFixed(0)}% sure`;
  const right = order.verdict === order.answer;
  const outcome = order.verdict ? `said ${order.verdict}${sure} (${right ? "right" : "wrong"})` : STATUS[order.status];
  const heading = element("h4", "", `Better trajectory shown as ${order.answer}: ${outcome}`);
  return element("div", right ? "right" : "missed", heading, element("p", "", order.text));
}

function caseView({ better = "", worse = "", question = "", ...found }) {
  const fault = found.fault && `fault: ${found.fault}${found.step === null ? "" : ` at ${found.step}`}`;
  const length = found.length !== "unknown" && found.length;
  const chips = [found.kind, found.setting, length, fault, found.seen && "group seen in training", found.id];
  return element(
    "li",
    "",
    element("div", "chips", ...chips.filter(Boolean).map((chip) => element("span", "", chip))),
    element("p", "question", question),
    element("div", "sides", excerptView("Better", found.place, better, worse), excerptView("Worse", found.place, worse, better)),
    element("div", "sides", ...found.orders.map(orderView)),
  );
}

function browse(panel, cases) {
  const selects = [...panel.querySelectorAll("select")];
  const search = panel.querySelector("input");
  const [previous, next] = panel.querySelectorAll(".filters button");
  const words = cases.map((found) =>
    [found.id, found.fault, found.question, found.place, found.better, found.worse, ...found.orders.map((order) => order.text)]
      .join("\n")
      .toLowerCase(),
  );
  for (const select of selects) {
    const values = [...new Set(cases.map((found) => found[select.name]))];
    values.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    select.append(...values.map((value) => new Option(value, value)));
  }

  let first = 0;
  function draw(from) {
    const query = search.value.trim().toLowerCase();
    const matches = cases.filter(
      (found, index) => selects.every(({ name, value }) => !value || found[name] === value) && words[index].includes(query),
    );
    first = from;
    const page = matches.slice(first, first + PAGE_SIZE);
    panel.querySelector("ol").replaceChildren(...page.map(caseView));
    panel.querySelector("output").textContent = page.length ? `${first + 1} to ${first + page.length} of ${matches.length}` : "no cases";
    previous.disabled = first === 0;
    next.disabled = first + PAGE_SIZE >= matches.length;
  }
  panel.addEventListener("input", () => draw(0));
  previous.addEventListener("click", () => draw(first - PAGE_SIZE));
  next.addEventListener("click", () => draw(first + PAGE_SIZE));
  draw(0);
}

function download(table, suffix) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data.exports[table][suffix]], { type: "text/plain" }));
  link.download = table.replace(/^\d+-/, "") + suffix;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const articles = document.querySelectorAll("article");
const tabs = document.querySelectorAll("nav button");
articles.forEach((article, run) => browse(article.querySelector(".cases"), data.cases[run]));
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    for (const other of tabs) other.setAttribute("aria-pressed", other === tab);
    for (const article of articles) article.hidden = article.dataset.run !== tab.dataset.run;
  });
}
for (const button of document.querySelectorAll(".exports button")) {
  button.addEventListener("click", () => download(button.parentElement.dataset.table, button.dataset.suffix));
}
