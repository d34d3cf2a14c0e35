// Lays out a `Rulebook`. The dashed line is where to cut.
#let book = json(bytes(sys.inputs.book))
#let is-card = book.questions.len() == 0
#let green = rgb("#1b5a41")

#set document(title: book.title)
#set page(
  paper: "a4",
  margin: (x: 18mm, y: 17mm),
  background: if is-card {
    rect(width: 100% - 20mm, height: 100% - 20mm, radius: 5mm, stroke: (paint: gray, thickness: 0.6pt, dash: "dashed"))
  },
)
#set text(size: 11pt, lang: book.language)
#set par(leading: 0.5em, spacing: 0.7em)
#set list(spacing: 0.65em, marker: text(fill: green)[•])
#show heading: set text(fill: green)
#show heading.where(level: 1): set text(size: 26pt)
#show heading.where(level: 2): set text(size: 13.5pt)
#show heading.where(level: 2): set block(above: 0.95em, below: 0.55em)

#let width = 11.5mm
#let step = 5.5mm

#let fan(example) = box(width: width + step * (example.cards.len() - 1), height: width * 1.5, {
  for (place-in-fan, card) in example.cards.enumerate() {
    let picture = image(bytes(book.pictures.at(card)), format: "svg", width: width, alt: example.label)
    place(top + left, dx: step * place-in-fan, picture)
  }
})

#let gallery(shown) = block(breakable: false, above: 0.8em, width: 100%, {
  let single = shown.examples.first().cards.len() == 1
  grid(
    columns: (auto,) * shown.examples.len(),
    column-gutter: if single { 1.5mm } else { 6mm },
    row-gutter: 1.5mm,
    align: center,
    grid.cell(colspan: shown.examples.len(), align: left, emph(shown.title)),
    ..shown.examples.map(fan),
    ..shown.examples.map(example => text(size: 10pt, weight: "bold", example.worth)),
  )
})

#grid(
  columns: (1fr, auto),
  align: bottom,
  heading(level: 1, book.title),
  text(fill: green)[#book.words.at(if is-card { "card" } else { "full" }) · Kartentisch],
)
#line(length: 100%, stroke: 1pt + green)

#if book.house_rules.len() > 0 {
  block(fill: rgb("#fbeec6"), inset: 2mm, radius: 1.5mm, width: 100%, text(size: 9.5pt)[
    #strong(book.words.house-rules + ":") #book.house_rules.join(" · ")
  ])
}

#for section in book.sections {
  heading(level: 2, section.title)
  list(..section.lines.map(rule => if rule.ruling [#strong(book.words.ruling + ":") #rule.text] else { rule.text }))
  section.galleries.map(gallery).join()
}

#if not is-card {
  heading(level: 2, book.words.questions)
  for asked in book.questions {
    block(breakable: false)[#strong(asked.question) \ #asked.answer]
  }
}
