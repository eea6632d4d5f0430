import Latin
import Testing

struct ConjugationTests {
  @Test(
    arguments: rows(
      """
      amō, amāre, amāvī, amātum: fut ind pass 2 sg = amāberis; plup subj pass 3 pl = amātī essent
      amō, amāre, amāvī, amātum: fut inf pass = amātum īrī; fut imp act 3 pl = amantō
      moneō, monēre, monuī, monitum: pres subj act 1 pl = moneāmus; supine abl = monitū
      regō, regere, rēxī, rēctum: fut ind act 2 sg = regēs; gerundive gen f pl = regendārum
      capiō, capere, cēpī, captum: impf subj act 1 sg = caperem; pres ptcp act nom n sg = capiēns
      audiō, audīre, audīvī, audītum: pres ind act 3 pl = audiunt; gerund abl = audiendō
      dīcō, dīcere, dīxī, dictum: pres imp act 2 sg = dīc
      faciō, facere, fēcī, factum: pres ind pass 3 sg = fit; pres inf pass = fierī
      calefaciō, calefacere, calefēcī, calefactum: pres subj pass 3 sg = calefīat
      interficiō, interficere, interfēcī, interfectum: pres ind pass 3 sg = interficitur
      veniō, venīre, vēnī, ventum: perf ind pass 3 sg = ventum est; pres ind pass 1 sg =
      timeō, timēre, timuī: perf ind pass 3 sg =; fut inf act =
      """))
  func `regular verbs conjugate`(row: Substring) throws { try expectForms(row) }

  @Test(
    arguments: rows(
      """
      hortor, hortārī, hortātus sum: pres imp dep 2 sg = hortāre; pres ind act 3 sg =
      sequor, sequī, secūtus sum: pres inf dep = sequī; fut inf act = secūtūrus esse
      morior, morī, mortuus sum: fut ptcp act nom m pl = moritūrī
      orior, orīrī, ortus sum: pres ind dep 3 sg = oritur
      gaudeō, gaudēre, gāvīsus sum: plup ind dep 3 sg = gāvīsus erat; pres ind pass 3 sg =
      meminī, meminisse: plup ind act 1 sg = memineram; fut imp act 2 sg = mementō
      ōdī, ōdisse: pres ind act 1 sg =; perf ind act 3 pl = ōdērunt
      licet, licēre, licuit: pres subj act 3 sg = liceat; pres ind act 1 sg =; pres inf pass =
      inquam: pres ind act 3 sg = inquit
      āiō, ais, ait, āiunt: impf ind act 3 sg = aiēbat
      """))
  func `deponent, defective and impersonal verbs have only their own forms`(row: Substring) throws {
    try expectForms(row)
  }

  @Test(
    arguments: rows(
      """
      sum, esse, fuī, futūrus: fut inf act = futūrus esse/fore; pres imp act 2 pl = este
      prōsum, prōdesse, prōfuī: pres ind act 3 sg = prōdest; pres ind act 3 pl = prōsunt
      īnsum, inesse, īnfuī: pres ind act 3 sg = inest
      possum, posse, potuī: fut ind act 3 pl = poterunt
      eō, īre, iī, itum: pres ptcp act gen m sg = euntis; perf inf act = īsse/iisse
      trānseō, trānsīre, trānsiī, trānsitum | verb | ;: pres ind pass 3 pl = trānseuntur
      auferō, auferre, abstulī, ablātum: pres ind pass 3 sg = aufertur; pres imp act 2 sg = aufer
      volō, velle, voluī: pres ind act 3 sg = vult; impf subj act 3 pl = vellent
      volō, volāre, volāvī, volātum: pres ind act 3 sg = volat
      mālō, mālle, māluī: pres ind act 2 sg = māvīs
      fīō, fierī, factus sum: impf subj act 3 sg = fieret; perf ind dep 3 sg = factus est
      circumdō, circumdare, circumdedī, circumdatum: fut ind act 3 sg = circumdabit
      edō, edere, ēdī, ēsum: pres ind act 3 sg = edit/ēst
      """))
  func `irregular verbs and their compounds conjugate`(row: Substring) throws {
    try expectForms(row)
  }

  @Test(
    arguments: rows(
      """
      maneō, manēre, mānsī, mānsum: pres ind pass 1 sg =; pres ind pass 3 sg = manētur
      occurrō, occurrere, occurrī, occursum: perf ptcp pass nom f sg =; gerundive nom n sg = occurrendum
      crēscō, crēscere, crēvī, crētum: pres ind pass 3 pl =
      pateō, patēre, patuī: pres ind pass 3 sg =; gerund gen = patendī
      inveniō, invenīre, invēnī, inventum | verb | ;: pres ind pass 1 sg = invenior
      occidō, occidere, occidī, occāsum | verb | intransitive: pres ind pass 3 pl =
      occīdō, occīdere, occīdī, occīsum: pres ind pass 3 pl = occīduntur
      sciō, scīre, scīvī, scītum | verb | pres imp act sg = -: pres imp act 2 sg =; fut imp act 2 sg = scītō
      for, fārī, fātus sum | verb | pres subj = -: pres subj dep 1 sg =; pres ind dep 3 sg = fātur
      oportet, oportēre, oportuit: pres ptcp act nom m sg =
      """))
  func `forms that the language does not use are not shown`(row: Substring) throws {
    try expectForms(row)
  }

  @Test func `a parse is said as a grammar says it`() {
    let tags: Tags = [.plural, .third, .active, .subjunctive, .pluperfect]
    #expect(tags.description == "pluperfect subjunctive active, 3rd person plural")
    #expect(
      ["gen.", "3rd", "Future Perfect"].map { Latin.Tag(word: $0) } == [
        .genitive, .third, .futurePerfect,
      ])
    #expect(Latin.Tag.allCases.allSatisfy { Array(Tags([$0])) == [$0] })
  }
}
