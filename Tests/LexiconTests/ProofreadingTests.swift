import Lexicon
import Testing

struct ProofreadingTests {
  private func finding(_ row: [Substring]) -> Finding? {
    Lexicon.builtIn.proofread(latin: String(row[0]), meaning: String(row[1]), partOfSpeech: nil)
  }

  @Test(
    arguments: rows(
      """
      committo, committere, comisi, comissum|entrust|slip|committō, committere, commīsī, commissum
      ullus, ulla, ulllum|any|slip|ūllus, ūlla, ūllum
      exspecto, expsectare, exspectavi|wait for|slip|exspectō, exspectāre, exspectāvī
      mons, montis (fem)|Berg|slip|mōns, montis (m)
      puela, puellae, f.|girl|slip|puella, puellae, f.
      puela|girl|doubt|puella
      mitto, mittere, mittavi, missum|send|doubt|mittō, mittere, mīsī, missum
      portus, -ī m.|harbour|doubt|portus, portūs m.
      moneo, -ere, -ui, monitus (+ ut)|warn|macrons|moneō, -ēre, -uī, monitus (+ ut)
      dūcō, dūcēre|lead|macrons|dūcō, dūcere
      amo, amāre, amavi, amatum|love|macrons|amō, amāre, amāvī, amātum
      hortor, hortare, hortatus sum|encourage|slip|hortor, hortārī, hortātus sum
      sequor, sequere, secutus sum|follow|slip|sequor, sequī, secūtus sum
      vetō, vetāre, vetāvī, vetitum|forbid|doubt|vetō, vetāre, vetuī, vetitum
      sine (+ acc.)|without|slip|sine (+ abl.)
      amo, amare, amui, amatum|love|slip|amō, amāre, amāvī, amātum
      agō, agere, agī, āctum|do|doubt|agō, agere, ēgī, āctum
      currō, currere, currī, cursum|run|doubt|currō, currere, cucurrī, cursum
      audeō, audēre, ausī, ausum|dare|doubt|audeō, audēre, ausus sum
      ille, illa, illum|that|slip|ille, illa, illud
      mitto, mitere, mittavi, missum|send|doubt|mittō, mittere, mīsī, missum
      haereo, -ere, haesi|stick|macrons|haereō, -ēre, haesī
      ācer, ācra, ācrum|sharp|doubt|ācer, ācris, ācre
      bonus, bona, bonus|good|slip|bonus, bona, bonum
      amō (2)|love|doubt|amō, amāre, amāvī, amātum
      amō (1)|love|none|
      capiō (5)|take|none|
      volō (2)|fly|none|
      delicia, deliciae, f.|delight|doubt|dēliciae, dēliciārum, f. pl.
      vetus, a, um|old|doubt|vetus, veteris
      avus, a, um|grandfather|doubt|avus, avī, m.
      quatiō, quatere, quassī, quassus|shake|doubt|quatiō, quatere, quassum
      utor,uti,usussum (+ abl.)|use|doubt|ūtor, ūtī, ūsus sum (+ abl.)
      canere, cano, cecini, cantatum|sing|doubt|canere, canō, cecinī, cantum
      Alius alium hortātur.|One encourages the other.|none|
      Aliēnus ā litterīs.|A stranger to literature.|none|
      quis, quae, quid|who|none|
      aliquis -quae -quod|some|none|
      vesper, vesperis, m.|evening|none|
      Pascha, Paschatis, n.|Easter|none|
      tueor, tuērī, tūtus sum|protect|none|
      duodēvīcēnsimus, -a, -um|eighteenth|none|
      noviēns|nine times|none|
      artūs, artuum, m.|limbs|none|
      tendō, tendere, tetendī, tēnsum|stretch|none|
      ex (opp. in + acc.)|out of|none|
      cum m. Abl.|mit|none|
      ad c. abl.|to|slip|ad c. acc.
      causā (abl. of causa)|for the sake of|none|
      grātiā (abl.)|for the sake of|none|
      in + acc|into|none|
      pangō, pangere, pēgī, pāctum|fix|none|
      saliō, salīre, saliī, saltum|leap|none|
      populus Rōmānus, populī Rōmānī, m.|the Roman people|none|
      amo, amāre, amāvī, amātum|love|none|
      Juvenis, -is m.|youth|none|
      pōnō, -ere, posuī, positum|put|none|
      fugiō, fugere, fūgī, fugitum|flee|none|
      māgnus, -a, -um|big|none|
      adferō, adferre, adtulī, adlātum|bring|none|
      audiō, audīre, audiī, audītus|hear|none|
      diēs, diēī, f.|day|none|
      quid agis?|how are you?|none|
      glurex, gluricis, m.|gulper|none|
      """))
  func `a slip is mended in the list's own style, and a book's variant is none`(row: [Substring]) {
    let found = finding(row)
    #expect([found?.kind.rawValue ?? "none", found?.suggested ?? ""] == row[2...].map(String.init))
  }
}
