// Lays out a `Rulebook`. The dashed line is where to cut.
#let book = json(bytes(sys.inputs.book))
#let is-card = book.questions.len() == 0
#let green = rgb("#1b5a41")
#let (body-width, body-height) = (174mm, 263mm)

#set document(title: book.title)
#set page(
  paper: "a4",
  margin: (x: (210mm - body-width) / 2, y: (297mm - body-height) / 2),
  background: if is-card {
    rect(width: 100% - 20mm, height: 100% - 20mm, radius: 5mm, stroke: (paint: gray, thickness: 0.6pt, dash: "dashed"))
  },
)
#set text(lang: book.language)
#set par(leading: 0.5em, spacing: 0.7em)
#set list(spacing: 0.65em, marker: text(fill: green)[•])
#show heading: set text(fill: green)
#show heading.where(level: 1): set text(size: 26pt)
#show heading.where(level: 2): set block(above: 1.1em, below: 0.55em)

#let fan(example, width) = box(width: width * (0.5 + example.cards.len() / 2), height: width * 1.5, {
  for (position, card) in example.cards.enumerate() {
    let picture = image(bytes(book.pictures.at(card)), format: "svg", width: width, alt: example.label)
    place(top + left, dx: width / 2 * position, picture)
  }
})

#let gallery(shown, size) = block(breakable: false, above: 0.9em, width: 100%, {
  let count = shown.examples.len()
  let gutter = if shown.examples.first().cards.len() == 1 { 1.5mm } else { 5mm }
  let width = calc.min(3.1 * size, body-width / count - gutter)
  grid(
    columns: (auto,) * count,
    column-gutter: gutter,
    row-gutter: 0.45em,
    align: center,
    grid.cell(colspan: count, align: left, emph(shown.title)),
    ..shown.examples.map(example => fan(example, width)),
    ..shown.examples.map(example => text(size: 0.85em, weight: "bold", example.worth)),
  )
})

#let rules(size) = {
  set text(size: size)
  grid(
    columns: (1fr, auto),
    align: bottom,
    heading(level: 1, book.title),
    text(fill: green)[#book.words.at(if is-card { "card" } else { "full" }) · Kartentisch],
  )
  line(length: 100%, stroke: 1pt + green)
  if book.other_names != none {
    block(text(size: 0.85em, emph(book.other_names)))
  }
  if book.house_rules.len() > 0 {
    block(fill: rgb("#fbeec6"), inset: 2mm, radius: 1.5mm, width: 100%, text(size: 0.85em)[
      #strong(book.words.house-rules + ":") #book.house_rules.join(" · ")
    ])
  }
  for section in book.sections {
    heading(level: 2, section.title)
    list(..section.lines.map(rule => if rule.ruling [#strong(book.words.ruling + ":") #rule.text] else { rule.text }))
    section.galleries.map(shown => gallery(shown, size)).join()
  }
  if not is-card {
    heading(level: 2, book.words.questions)
    for asked in book.questions {
      block(breakable: false)[#strong(asked.question) \ #asked.answer]
    }
  }
}

// A card gets the largest type that fits, less what a page break may waste.
#context {
  let room = body-height * book.pages - 40mm * (book.pages - 1)
  let fits(size) = measure(rules(size), width: body-width).height <= room
  let size = if is-card { (14pt, 13pt, 12pt, 11pt).find(fits) } else { 12pt }
  rules(if size == none { 10pt } else { size })
}
