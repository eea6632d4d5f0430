import Latin
import Testing

struct VowelLengthTests {
  private static let deck = [
    "rex": ["rēx, rēgis, m."], "forma": ["fōrma, fōrmae, f."], "malum": ["malum, malī, n."],
    "oratio": ["ōrātiō, ōrātiōnis, f."], "iuuo": ["iuvō, iuvāre, iūvī, iūtum"],
    "occido": ["occidō, occidere, occidī, occāsum", "occīdō, occīdere, occīdī, occīsum"],
  ]

  private func check(_ row: Substring) throws {
    let halves = row.split(separator: ": ")
    try expect(Entry(String(halves[0])) { Self.deck[$0] ?? [] }, has: String(halves[1]))
  }

  @Test(
    arguments: rows(
      """
      rex, regis, m.: nom sg = rēx; nom pl = rēgēs
      rēx, regis, m.: dat sg = rēgī
      juvo, juvare, juvi, jutum: perf ind act 1 sg = jūvī
      occido, occidere, occidi, occisum: pres ind act 1 sg = occīdō
      """))
  func `the deck lends its macrons to what is certainly the same word`(row: Substring) throws {
    try check(row)
  }

  @Test(
    arguments: rows(
      """
      occido, occidere, occidi: pres ind act 1 sg = occido
      malum, mali, n.: gen pl = malorum
      video, videre, vidi, visum: impf ind act 2 sg = videbas
      anxietas, anxietatis, f.: nom pl = anxietates
      nubes, nubis, f.: dat sg = nubi
      spinosus, -a, -um: gen m pl = spinosorum
      respublica, reipublicae, f.: abl sg = republica
      """))
  func `any other entry that leaves macrons out gets none`(row: Substring) throws { try check(row) }

  @Test(
    arguments: rows(
      """
      puella, puellae, f.: abl sg = puellā
      forma, formae, f.: abl sg = formā
      ōrātio, ōrātiōnis, f.: nom sg = ōrātio; dat sg = ōrātiōnī
      mālum, mālī, n.: nom pl = māla
      """))
  func `an entry that may be marked as its book intends stays so`(row: Substring) throws {
    try check(row)
  }
}
