import Latin
import Study

/// One thing to answer about a term: what is shown, and what is expected.
package struct Exercise: Sendable {
  enum Task: Sendable {
    case meaning, latin, parts
    case giveForm(Tags, spellings: [String])
    case identifyForm(String, readings: [Tags])
  }

  package let term: Term
  package let entry: Entry
  package let question: Question
  let task: Task

  /// Nil when the term has no principal parts, or no form among `forms`, to ask for.
  package init?(
    _ question: Question, of term: Term, entry: Entry, forms: FormChoice,
    using generator: inout some RandomNumberGenerator
  ) {
    let task: Task? =
      switch question {
      case .meaning: .meaning
      case .latin: .latin
      case .parts: entry.principalParts.isEmpty ? nil : .parts
      case .forms: Self.formTask(for: entry, among: forms, using: &generator)
      }
    guard let task else { return nil }
    self.term = term
    self.entry = entry
    self.question = question
    self.task = task
  }

  /// What the card shows first.
  package var prompt: String {
    switch task {
    case .meaning, .parts, .giveForm: entry.lead
    case .latin: term.meaning
    case .identifyForm(let form, _): form
    }
  }

  /// What stands under the prompt and makes it answerable. It never gives the answer away.
  package var hint: String? {
    switch task {
    case .meaning where entry.isSentence: nil
    case .meaning: entry.remainder.isEmpty ? entry.partOfSpeech?.rawValue : entry.remainder
    case .latin: entry.partOfSpeech?.rawValue
    case .parts, .giveForm: term.meaning
    case .identifyForm: "from \(entry.headword)"
    }
  }

  /// What is asked for: "meaning", "genitive and gender", "ablative plural".
  package var request: String {
    switch task {
    case .meaning: "meaning"
    case .latin: "Latin"
    case .parts where entry.partOfSpeech == .verb: "principal parts"
    case .parts: entry.principalParts.map(\.name).joined(separator: " and ")
    case .giveForm(let tags, _): tags.description
    case .identifyForm: "which form"
    }
  }

  package var isAnsweredInLatin: Bool {
    switch task {
    case .latin, .parts, .giveForm: true
    case .meaning, .identifyForm: false
    }
  }

  /// The right answer, as it is shown afterwards.
  package var answer: String {
    switch task {
    case .meaning: term.meaning
    case .latin, .parts: term.latin
    case .giveForm(_, let spellings): spellings.joined(separator: " or ")
    case .identifyForm(_, let readings): readings.map(\.description).joined(separator: "; ")
    }
  }

  private static func formTask(
    for entry: Entry, among choice: FormChoice, using generator: inout some RandomNumberGenerator
  ) -> Task? {
    guard let forms = try? entry.forms() else { return nil }
    let askable = forms.filter {
      !$0.tags.isEmpty && choice.includes($0.tags) && $0.text != entry.headword
    }
    guard let form = askable.randomElement(using: &generator) else { return nil }
    return Bool.random(using: &generator)
      ? .giveForm(form.tags, spellings: forms.filter { $0.tags == form.tags }.map(\.text))
      : .identifyForm(form.text, readings: forms.filter { $0.text == form.text }.map(\.tags))
  }
}
