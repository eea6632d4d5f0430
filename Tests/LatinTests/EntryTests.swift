import Latin
import Testing

struct EntryTests {
  private func reason(_ entry: Entry) -> InflectionError.Reason? {
    #expect(throws: InflectionError.self) { try entry.forms() }?.reason
  }

  @Test(
    arguments: rows(
      """
      lībertās -tātis f. > lībertātis, f
      ratiō, -iōnis, f. > ratiōnis, f
      virtūs, -tis, f. > virtūtis, f
      nōmen, inis, n. > nōminis, n
      cliēns -ntis m./f. > clientis, m/f
      magister, -ī (m) > magistrī, m
      tenebrae, -ārum, fpl. > tenebrārum, f
      rēx (rēgis, m.) > rēgis, m
      cīvis, cīvis m, Gen. Pl. cīvium > cīvis, m
      dominus -ī m.; domina -ae f. > dominī, m
      clārus a um > clāra, clārum
      pulcher, -chra, -chrum > pulchra, pulchrum
      ille, -a, -ud > illa, illud
      recipiō -cipere -cēpī -ceptum > recipere, recēpī, receptum
      discēdō -ere -cessī -cessum > discēdere, discessī, discessum
      statuō -ere -uī -ūtum > statuere, statuī, statūtum
      cōnsequor -sequī -secūtus sum > cōnsequī, cōnsecūtus sum
      dēsum -esse -fuī > dēesse, dēfuī
      recipio, ere, cepi, ceptus > recipere, recepi, receptus
      gerō 3 gess- gest- > gessī, gestum
      iaceō, iacēre, iacuī, — > iacēre, iacuī
      faveō, favēre, fāvī, fautum (+ dat.) > favēre, fāvī, fautum
      pellere, pellō, pepulī, pulsum > pellō, pepulī, pulsum
      crēscere, -ēvisse > crēvisse
      mōns, -tis m. > montis, m
      urbs, -is f. > urbis, f
      vēnātor, -is m. > vēnātōris, m
      nōmen nōmin-is 3n. > nōminis, n
      crēdō, -ere, -idī, -itum > crēdere, crēdidī, crēditum
      cōnferō -ferre -tulī collātum > cōnferre, contulī, collātum
      accipere, -cipiō, -cēpī, -ceptum > accipiō, accēpī, acceptum
      revertor, revertī, revertī, reversum > revertī, revertī, reversum
      meminisse, meminī > meminī
      """))
  func `abbreviated parts are written out`(row: Substring) {
    let halves = row.split(separator: " > ")
    let parts = Entry(String(halves[0])).principalParts.map { $0.spellings[0] }
    #expect(parts.joined(separator: ", ") == halves[1])
  }

  @Test(
    arguments: rows(
      """
      dūcō, dūcere, dūxī, ductum|dūcō|dūcere, dūxī, ductum
      virgō -inis f.|virgō|-inis f.
      rēs pūblica, reī pūblicae, f.|rēs pūblica|reī pūblicae, f.
      ā, ab (+ abl.)|ā|ab (+ abl.)
      grātiās agō (+ dat.)|grātiās agō|(+ dat.)
      nōn sōlum … sed etiam|nōn sōlum … sed etiam|
      -que|-que|
      Hoc tē rogō, nē dēmittās animum.|Hoc tē rogō, nē dēmittās animum.|
      Vēnī, vīdī, vīcī!|Vēnī, vīdī, vīcī!|
      """))
  func `the headword is told from what follows it`(row: Substring) {
    let cells = row.split(separator: "|", omittingEmptySubsequences: false).map(String.init)
    let entry = Entry(cells[0])
    #expect([entry.headword, entry.remainder] == Array(cells[1...]))
  }

  @Test func `a part may be given in all the ways that a teacher accepts`() {
    let supine = Entry("amō, amāre, amāvī, amātum").principalParts[2]
    #expect(Set(supine.spellings) == ["amātum", "amātus", "ātum", "ātus"])
    let perfect = Entry("sequor, sequī, secūtus sum").principalParts[1]
    #expect(perfect.name == "perfect" && perfect.spellings.contains("secūtus"))
    #expect(Entry("aqua -ae f.").principalParts[1].spellings == ["f", "fem", "feminine"])
  }

  @Test func `a bare ending passes for a genitive only if the stem does not change`() {
    #expect(Entry("rēx, rēgis, m.").principalParts[0].spellings == ["rēgis"])
    #expect(Entry("cīvis, cīvis, m.").principalParts[0].spellings == ["cīvis", "is"])
  }

  @Test(
    arguments: rows(
      """
      terreō II: fut ind act 1 sg = terrēbō
      plectĕre, plexi, plexum: pres ind act 3 pl = plectunt
      ab-īre -eō -iisse: pres ind act 3 pl = abeunt
      magn-us a um: comp nom m sg = maior
      CĒLŌ, CĒLĀRE, CĒLĀVĪ: perf ind act 3 sg = cēlāvit
      obeō, obīre, obiī (īvī), obitūrus: perf ind act 3 sg = obiit/obīvit
      lavō, lavāre, lāvī, lautum (lōtum): supine acc = lautum/lōtum
      domus, domī, f.: nom pl = domūs
      hīc, haec, hōc: acc m sg = hunc
      sollers, -ertis: nom n pl = sollertia
      rēs novae, rērum novārum f. pl.: abl pl = rēbus novīs
      senātūs cōnsultum, -ī n.: abl sg = senātūs cōnsultō
      """))
  func `each textbook's habits are understood`(row: Substring) throws { try expectForms(row) }

  @Test func `only shorthand implies the regular perfect`() throws {
    try expect(Entry("laudō (1)"), has: "perf ind act 1 sg = laudāvī")
    try expect(Entry("laudō, -āre"), has: "supine acc = laudātum")
    try expect(Entry("laudō, laudāre"), has: "perf ind act 1 sg =")
    try expect(Entry("adiuvō (1)"), has: "perf ind act 1 sg =")
    try expect(Entry("irrīdeō 2"), has: "perf ind act 1 sg =")
  }

  @Test func `what stays open is said, and nothing is invented`() {
    #expect(reason(Entry("splendere", partOfSpeech: .verb)) == .unknownConjugation)
    #expect(reason(Entry("tūber, tūberis")) == .unknownGender)
    #expect(reason(Entry("hortus")) == .missingParts)
    #expect(reason(Entry("hīc", partOfSpeech: .adverb)) == .uninflected)
    #expect(reason(Entry("carpe diem")) == .phrase)
  }

  @Test func `lists that start a verb differently agree on the word`() {
    #expect(Entry("condere, condō, condidī").lemmaKey == Entry("condō, condere").lemmaKey)
  }
}
