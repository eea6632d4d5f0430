/// The endings that one conjugation adds to the present stem.
struct PresentSystem: Sendable {
  /// A run of personal endings that several tenses share, in both voices.
  struct Series {
    let active: String
    var passive = ""

    static let inA = Series(
      active: "am, ās, at, āmus, ātis, ant", passive: "ar, āris/(āre), ātur, āmur, āminī, antur")
    static let inE = Series(
      active: "em, ēs, et, ēmus, ētis, ent", passive: "er, ēris/(ēre), ētur, ēmur, ēminī, entur")
    static let inI = Series(active: "im, īs, it, īmus, ītis, int")
    static let futureInB = Series(
      active: "bō, bis, bit, bimus, bitis, bunt",
      passive: "bor, beris/(bere), bitur, bimur, biminī, buntur")
    static let futureInE = Series(
      active: "am, ēs, et, ēmus, ētis, ent", passive: "ar, ēris/(ēre), ētur, ēmur, ēminī, entur")
    static let futureOfSum = Series(active: "ō, is, it, imus, itis, unt")
  }

  /// A tense sign and the endings that follow it.
  typealias Tense = (sign: String, series: Series)

  let active: Endings
  let passive: Endings
  /// The nominative and the stem of the present participle.
  let participle: (nominative: String, stem: String)?
  /// The stem of the gerund and the gerundive.
  let gerund: String?

  /// The imperatives run: present singular and plural, then future singular, 2nd plural and 3rd
  /// plural.
  init(
    present: Series, imperfect: Tense, future: Tense, subjunctive: Tense,
    imperfectSubjunctive: String,
    imperative: Series = Series(active: ""), infinitive: Series,
    participle: (nominative: String, stem: String)? = nil, gerund: String? = nil
  ) {
    let tenses: [(Tense, Tags)] = [
      (("", present), [.present, .indicative]), (imperfect, [.imperfect, .indicative]),
      (future, [.future, .indicative]), (subjunctive, [.present, .subjunctive]),
      ((imperfectSubjunctive, .inE), [.imperfect, .subjunctive]),
    ]
    func endings(_ voice: KeyPath<Series, String>) -> Endings {
      Endings.joining(tenses.map { Endings.persons($0.series[keyPath: voice], $1).after($0.sign) })
        + Self.imperatives(imperative[keyPath: voice])
        + .cell(infinitive[keyPath: voice], [.present, .infinitive])
    }
    active = endings(\.active)
    passive = present.passive.isEmpty ? Endings() : endings(\.passive)
    self.participle = participle
    self.gerund = gerund
  }

  private static func imperatives(_ row: String) -> Endings {
    let cells: [Tags] = [
      [.present, .second, .singular], [.present, .second, .plural],
      [.future, .second, .singular], [.future, .second, .plural], [.future, .third, .plural],
    ]
    let endings = Endings(row, cells).tagged([.imperative])
    let thirdSingular = endings.only([.future, .singular]).changing {
      $0.tags = [.future, .imperative, .third, .singular]
    }
    return endings + thirdSingular
  }
}
