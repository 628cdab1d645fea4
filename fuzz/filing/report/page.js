// Sorts and filters the findings. The page reads fine without it.
const list = document.getElementById("findings");
const search = document.getElementById("search");
const filters = [...document.querySelectorAll("[data-filter]")];
const headers = [...document.querySelectorAll("[data-sort]")];
const rows = [...list.children];
const texts = new Map(rows.map((row) => [row, row.textContent.toLowerCase()]));

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    row.hidden = !(
      words.every((word) => texts.get(row).includes(word)) &&
      filters.every((select) => !select.value || row.dataset[select.dataset.filter] === select.value)
    );
  }
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = shown === rows.length ? shown : `${shown} of ${rows.length}`;
  document.getElementById("nothing").hidden = shown > 0;
}

function sort(header) {
  const key = header.dataset.sort === "severity" ? "rank" : header.dataset.sort;
  const sign = -Number(header.dataset.sign || (key === "hits" ? 1 : -1));
  for (const other of headers) delete other.dataset.sign;
  header.dataset.sign = sign;
  const { compare } = new Intl.Collator("en", { numeric: true });
  list.append(...[...rows].sort((a, b) => sign * compare(a.dataset[key], b.dataset[key])));
}

function reveal() {
  const row = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!rows.includes(row)) return;
  row.hidden = false;
  row.open = true;
  row.scrollIntoView();
}

for (const control of [search, ...filters]) control.addEventListener("input", filter);
for (const header of headers) header.addEventListener("click", () => sort(header));
headers[0].dataset.sign = 1;
addEventListener("hashchange", reveal);
reveal();
