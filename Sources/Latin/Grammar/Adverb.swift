/// The comparison of adverbs, by which *saepius* leads to *saepe*.
///
/// An entry does not say whether an adverb is compared, so these forms are recognised and never
/// shown.
enum Adverb {
  static func degrees(of adverb: LatinWord) -> Paradigm {
    let cells: [Tags] = [[.comparative], [.superlative]]
    if let degrees = irregular[adverb.key] { return Paradigm(.empty, Endings(degrees, cells)) }
    let stem = adverb.ends("nter") ? adverb.dropLast(2) : adverb.removing("iter", "e")
    guard let stem, stem.count > 2, !adverb.ends("que") else { return Paradigm() }
    let superlative = stem.ends("er") ? "rimē" : stem.ends("il") ? "limē/issimē" : "issimē"
    return Paradigm(stem, Endings("ius, \(superlative)", cells))
  }

  private static let irregular = [
    "bene": "melius, optimē", "male": "peius, pessimē", "parum": "minus, minimē",
    "multum": "plūs, plūrimum", "magnopere": "magis, maximē", "magis": "-, maximē",
    "diu": "diūtius, diūtissimē", "prope": "propius, proximē", "nuper": "-, nūperrimē",
    "acriter": "ācrius, ācerrimē", "aegre": "aegrius, aegerrimē",
    "audacter": "audācius, audācissimē", "cito": "citius, citissimē",
  ]
}
