import Latin
import Lexicon
import Testing

struct LinkingTests {
  private func link(_ latin: Substring, _ meaning: Substring) -> String? {
    Lexicon.builtIn.link(latin: String(latin), meaning: String(meaning), partOfSpeech: nil)?.latin
  }

  @Test(
    arguments: rows(
      """
      rex, regis (m)|König|rēx, rēgis, m.
      ius, iuris n|das Recht|iūs, iūris, n.
      que|and|-que
      inquit|he says|inquam
      REX|king|rēx, rēgis, m.
      rex|König|rēx, rēgis, m.
      rēx, rēgem|king|rēx, rēgis, m.
      ducere, duco, duxi, ductum|führen|dūcō, dūcere, dūxī, ductum
      ridere|laugh|rīdeō, rīdēre, rīsī, rīsum
      amo, as, are, avi, atum|aimer|amō, amāre, amāvī, amātum
      ambulat, ambulāvit|walks|ambulō, ambulāre, ambulāvī, ambulātum
      juvo, juvare, juvi, jutus|help|iuvō, iuvāre, iūvī, iūtum
      adfero, -ferre, adtuli, adlatum|bring|afferō, afferre, attulī, allātum
      appellō2, appellere, appulī, appulsum|hintreiben|appellō, appellere, appulī, appulsum
      volō (1)|fliegen|volō, volāre, volāvī, volātum
      occido, -ere, -cidi, -casum|untergehen|occidō, occidere, occidī, occāsum
      occīdō|töten|occīdō, occīdere, occīdī, occīsum
      liber|free|līber, lībera, līberum
      liber, -bri|Buch|liber, librī, m.
      res publica, rei publicae f.|Staat|rēs pūblica, reī pūblicae, f.
      respublica|the state|rēs pūblica, reī pūblicae, f.
      ab (+ abl.)|from|ā, ab, abs
      committo, committere, comisi, comissum|entrust|committō, committere, commīsī, commissum
      mons, montis, f.|Berg|mōns, montis, m.
      """))
  func `an entry links however it is abbreviated, ordered, numbered or spelt`(row: [Substring]) {
    #expect(link(row[0], row[1]) == String(row[2]))
  }

  @Test(
    arguments: rows(
      """
      liber|livre
      cum|als
      malum, mali n.|Übel
      est|is
      ambulat|walks
      rēx sacrōrum|high priest
      et … et|both … and
      amica, -ae f. and amicus, -i m.|friend
      Vēnī, vīdī, vīcī!|I came, I saw, I conquered
      portus, -ī m.|harbour
      xqzt|nothing
      """))
  func `what is unsure, a mere form or a phrase links to nothing`(row: [Substring]) {
    #expect(link(row[0], row[1]) == nil)
  }

  @Test func `the meaning tells homographs apart`() {
    func kind(_ latin: String, _ meaning: String) -> PartOfSpeech? {
      Lexicon.builtIn.link(latin: latin, meaning: meaning, partOfSpeech: nil)?.partOfSpeech
    }
    #expect(kind("cum", "with") == .preposition)
    #expect(kind("cum", "when, since") == .conjunction)
    #expect(kind("cum + Abl.", "mit") == .preposition)
    #expect(kind("amicus", "a friend") == .noun)
    #expect(kind("amicus", "friendly") == .adjective)
  }

  @Test(
    arguments: rows(
      """
      misceō, -ēre, -uī, mixtum|miscuit|muit
      solvō, -ere, -ī, -ūtum|solūtum|solvūtum
      loquor, -ī, -cūtus sum|locūtus|loqcūtus
      cōgō, -ere, -ēgī, -āctum|coēgit|cēgit
      adnectere, -xuisse, -xum|adnexuit|annexuit
      virgō, -nis f.|virginis|virgōnis
      lana, lanae|lānārum|lanārum
      forma, formae, f.|formā|fōrmā
      ōrātio, ōrātiōnis, f.|ōrātio|ōrātiō
      juvo, juvare, juvi|jūvī|iūvī
      pīnus, pīnī, f.|pīnīs|pīnibus
      dea, -ae f.|deābus|deīs
      turris, -is f.|turrim|turrum
      meus, -a, -um|mī|mee
      stabilis, -e|stabilī|stabili
      pauper, -eris|pauperiōra|pauperia
      dēterior, -ius|dēterrimus|dēteriorrimus
      aurum|aurō|aurōrum
      Tiberis, -is m.|Tiberim|Tiberibus
      displiceō, -ēre|displicet|displiceor
      saepe|saepissimē|saepiter
      iter faciō|iter facit|iter fit
      glūrō, -ere, -psī, -ptum|glūrit|glūpsit
      """))
  func `an entry shows the forms that its word has, and none that is guessed`(row: [Substring])
    throws
  {
    let entry = Lexicon.builtIn.entry(latin: String(row[0]), meaning: "", partOfSpeech: nil)
    let forms = try entry.forms().map(\.text)
    #expect(forms.contains(String(row[1])) && !forms.contains(String(row[2])))
  }

  @Test func `a linked entry keeps its own text, and has its parts written out`() {
    let entry = Lexicon.builtIn.entry(
      latin: "sumere, -o, -psi, -ptus", meaning: "take", partOfSpeech: nil)
    #expect([entry.headword, entry.lemmaKey] == ["sumere", "sumo"])
    #expect(entry.principalParts.map { $0.spellings[0] } == ["sūmō", "sūmpsī", "sūmptus"])
  }
}

/// The cells of a table, with bars between them.
func rows(_ table: String) -> [[Substring]] {
  table.split(separator: "\n").map { $0.split(separator: "|", omittingEmptySubsequences: false) }
}
