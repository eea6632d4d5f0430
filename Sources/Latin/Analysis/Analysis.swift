/// The ways in which a written word is a form of one dictionary word.
package struct Analysis: Sendable {
  /// How the written word agrees with the spelling of its forms.
  package enum Agreement: Sendable {
    case own
    /// It differs by rule, or leaves out a macron beside others that it has.
    case other
    /// It has a macron on a vowel that is short.
    case wrongLength
  }

  /// One form for each parse. An uninflected word has one, without tags.
  package let forms: [Form]
  package let enclitic: Enclitic?
  package let spelling: Agreement
  /// Whether it is plausible even where the word and its enclitic spell another word.
  package var rivalsWholeWord = false

  package init(forms: [Form], enclitic: Enclitic? = nil, spelling: Agreement = .own) {
    self.forms = forms.count > 1 ? forms.sorted { Self.share(of: $0) > Self.share(of: $1) } : forms
    self.enclitic = enclitic
    self.spelling = spelling
  }

  /// Of the readings of one written word, those that a reader would weigh. *Ratiōne* is not *ratiō*
  /// with *-ne*, and *ēst* is not a form of *sum*.
  package static func plausible<Reading>(
    among readings: [Reading], _ analysis: (Reading) -> Analysis
  ) -> [Reading] {
    guard readings.count > 1 else { return readings }
    let marked = readings.filter { analysis($0).spelling != .wrongLength }
    let readings = marked.isEmpty ? readings : marked
    let isWhole = readings.map(analysis).contains { $0.enclitic == nil && !$0.forms[0].isRare }
    return isWhole
      ? readings.filter { analysis($0).enclitic == nil || analysis($0).rivalsWholeWord } : readings
  }

  /// Roughly what share of the word's occurrences are spelt so. It serves only to order readings.
  package var likelihood: Double {
    forms.reduce(0) { $0 + Self.share(of: $1) } * (enclitic == nil ? 1 : Self.shareWithEnclitic)
      * (spelling == .own ? 1 : Self.shareOfUnusual)
  }

  /// The parses in words, with those that differ in one respect joined: "dative or ablative plural".
  package var parses: [String] {
    // A vocative that is spelt as the nominative goes without saying.
    let parses = forms.sorted(by: Self.precedes).map(\.tags).filter { tags in
      let nominative = tags.subtracting([.vocative]).union([.nominative])
      return !tags.isEmpty
        && !(tags.contains(.vocative) && forms.contains { $0.tags == nominative })
    }
    let categories: [Tag.Category] = [.gender, .case]
    return categories.reduce(parses, Self.joining).map(\.description)
  }

  /// The likelier first, and otherwise as a table has them: singular before plural, then by case.
  private static func precedes(_ a: Form, _ b: Form) -> Bool {
    func rank(_ form: Form) -> (Double, Int, Int) {
      let place = Tag.Category.case.tags.firstIndex(where: form.tags.contains)
      return (-share(of: form), form.tags.contains(.plural) ? 1 : 0, place ?? 0)
    }
    return rank(a) < rank(b)
  }

  private static func joining(_ parses: [Tags], in category: Tag.Category) -> [Tags] {
    let varying = Tags(category.tags)
    return parses.reduce(into: []) { joined, tags in
      if let index = joined.firstIndex(where: {
        $0.subtracting(varying) == tags.subtracting(varying)
      }) {
        joined[index] = joined[index].union(tags)
      } else {
        joined.append(tags)
      }
    }
  }

  private static func share(of form: Form) -> Double {
    // Fit is better looked up under fīō than as the passive of faciō.
    let isBorrowed = form.tags.contains(.passive) && form.ending.hasPrefix("f")
    return shares.reduce(form.isRare || isBorrowed ? shareOfUnusual : 1) {
      form.tags.isDisjoint(with: $1.tags) ? $0 : $0 * $1.share
    }
  }

  /// About one running word in twenty carries an enclitic.
  private static let shareWithEnclitic = 0.05
  /// A rare form or another spelling yields to a usual one, unless its word is ten times as common.
  private static let shareOfUnusual = 0.1

  /// Each property that a form has narrows its share.
  private static let shares: [(tags: Tags, share: Double)] = [
    ([.nominative, .genitive, .accusative, .ablative], 0.12), ([.dative], 0.05),
    ([.vocative, .locative], 0.003), ([.masculine, .feminine, .neuter], 0.35),
    ([.comparative, .superlative, .adverb], 0.1),
    ([.third], 0.1), ([.first, .second], 0.015), ([.infinitive], 0.1), ([.imperative], 0.15),
    ([.participle], 0.2), ([.gerund, .gerundive], 0.05), ([.supine], 0.005),
    ([.subjunctive], 0.5), ([.future, .futurePerfect], 0.3), ([.passive], 0.6),
  ]
}
