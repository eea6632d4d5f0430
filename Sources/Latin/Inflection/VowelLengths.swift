/// The macrons of one word's forms, to be lent to an entry that leaves some or all of them out.
struct VowelLengths {
  private struct Cell: Hashable {
    let tags: Tags
    let key: String

    init(_ form: Form) { (tags, key) = (form.tags, Spelling.folded(form.text)) }
  }

  private let spellings: [Cell: String]

  init(of paradigm: Paradigm) {
    spellings = Dictionary(paradigm.forms.map { (Cell($0), $0.text) }) { first, _ in first }
  }

  /// The forms with this word's macrons, or nil if any of them is not a form of this word.
  func marking(_ forms: [Form]) -> [Form]? {
    let marked = forms.compactMap(marking)
    return marked.count == forms.count ? marked : nil
  }

  /// Whether all that was added are marks that many books leave out on purpose: before two
  /// consonants other than *ns* and *nf* (*forma*), and on a final *o* beside other marks (*ōrātio*).
  static func differByConvention(_ plain: [Form], _ marked: [Form], hasMarks: Bool) -> Bool {
    zip(plain, marked).allSatisfy { plain, marked in
      let letters = Array(Spelling.folded(plain.text))
      return zip(plain.text, marked.text).enumerated().allSatisfy { index, pair in
        let next = String(letters.dropFirst(index + 1).prefix(2))
        let isClosed = next.hasPrefix("x") || next.count { !$0.isVowel } == 2
        return pair.0 == pair.1 || (isClosed && next != "ns" && next != "nf")
          || (hasMarks && pair.0 == "o" && next.isEmpty)
      }
    }
  }

  private func marking(_ form: Form) -> Form? {
    guard let model = spellings[Cell(form)], LatinWord(form.text).couldBe(LatinWord(model)) else {
      return nil
    }
    // Letter by letter, so that the entry's own j, u and capitals stay.
    let letters = zip(form.text, model).map { own, model in
      Spelling.isLong(model)
        ? Character(own.isUppercase ? model.uppercased() : model.lowercased()) : own
    }
    return Form(
      stem: String(letters.prefix(form.stem.count)),
      ending: String(letters.dropFirst(form.stem.count)),
      tags: form.tags, isRare: form.isRare)
  }
}
