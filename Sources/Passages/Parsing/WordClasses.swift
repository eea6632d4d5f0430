import Latin

/// The classes of words that a grammar lists and the lexicon does not mark, by their ids.
enum WordClasses {
  static let traits: [WordID: Traits] = lists.reduce(into: [:]) { traits, list in
    for id in list.ids.split(whereSeparator: \.isWhitespace) {
      traits[WordID(rawValue: String(id)), default: Traits()].insert(list.trait)
    }
  }

  private static let lists: [(trait: Trait, ids: String)] = [
    (.sum, "sum"), (.agent, "a"),
    (.first, "ego nos meus noster"), (.second, "tu vos tuus vester"),
    (.pronoun, "ego nos tu vos sui nemo"),
    (.relative, "qui quis quicumque quisquis quisnam"),
    (.joiner, "et atque que ve aut vel neque neve sive sed an"),
    // Conjunctions that neither join words nor open a dependent clause.
    (
      .coordinator,
      "at ast atqui attamen autem enim etenim igitur itaque nam namque quippe verum verumtamen"
    ),
    (.opener, "ubi unde quo qua cur quare quomodo quando quotiens quantus qualis quot"),
    (.wantsSubjunctive, "ut ne si nisi quin quamvis quasi tamquam utinam cur utrum"),
    // Words that lead up to *quam*.
    (.comparative, "tam magis plus minus potius prius aliter maior minor melior peior malo"),
    (
      .takesGenitive,
      "nihil satis parum plus multum tantum quantum pars numerus multitudo copia genus mille"
    ),
    (
      .takesInfinitive,
      "possum volo nolo malo debeo soleo audeo coepi incipio conor cupio iubeo cogo licet oportet"
    ),
    (
      .reports,
      """
      dico nego puto credo scio nescio video audio sentio intellego cognosco existimo arbitror
      spero nuntio respondeo fateor aio iubeo patior sino oportet consto
      """
    ),
    (
      .moves,
      """
      eo venio mitto duco fero redeo abeo transeo pervenio convenio curro fugio cado verto converto
      iacio conicio recipio refero confero traho ago intro ingredior proficiscor descendo ascendo
      incido ruo tollo divido reduco deduco perduco induco fundo effundo surgo cogo
      """
    ),
    (
      .person,
      """
      ego nos tu vos sui nemo homo vir femina mulier puer puella pater mater filius filia frater
      soror uxor maritus natus nata avus nepos senex iuvenis virgo deus dea dominus domina servus
      ancilla libertus rex regina dux princeps consul legatus tribunus miles eques pedes hostis
      amicus inimicus socius populus plebs senatus iudex magister discipulus poeta nauta agricola
      hospes tyrannus angelus propheta apostolus nympha pastor medicus reus rea amica socia serva liberta
      magistra discipula
      """
    ),
    (
      .setting,
      """
      dies nox annus tempus hora mensis aestas hiems vigilia initium locus pars via iter modus
      ratio mos causa vis ars dolus casus ius nomen vox manus
      """
    ),
  ]
}
