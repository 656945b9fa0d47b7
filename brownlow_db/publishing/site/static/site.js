// Sorting and searching. Every page is whole without them.

for (const table of document.querySelectorAll("table[data-sortable]")) {
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    const isText = heading.classList.contains("text");
    const risesFirst = isText || "rising" in heading.dataset;
    const value = (row) => row.cells[column].dataset.value ?? row.cells[column].textContent.trim();
    const compare = isText
      ? (a, b) => value(a).localeCompare(value(b))
      : (a, b) => (Number(value(a)) || 0) - (Number(value(b)) || 0);
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const rises = heading.ariaSort ? heading.ariaSort === "descending" : risesFirst;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = rises ? "ascending" : "descending";
      const rows = [...table.tBodies[0].rows];
      table.tBodies[0].append(...rows.sort((a, b) => (rises ? compare(a, b) : compare(b, a))));
    });
  });
}

const search = document.querySelector("#search");
if (search) {
  const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f'\u2019]/g, "").toLowerCase();
  const rows = [...document.querySelectorAll("tbody tr")];
  search.parentElement.hidden = false;
  search.addEventListener("input", () => {
    const words = plain(search.value).split(/\s+/);
    for (const row of rows) {
      const name = plain(row.querySelector("th").textContent);
      row.hidden = !words.every((word) => name.includes(word));
    }
    const found = rows.filter((row) => !row.hidden).length;
    document.querySelector("output").value = search.value ? `${found} found` : "";
  });
}
