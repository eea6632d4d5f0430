import Latin
import Lexicon
import Study

/// One thing to answer about a term: what is shown, and what is expected.
package struct Exercise: Sendable {
  enum Task: Sendable {
    case meaning, latin, parts
    case giveForm(Tags, spellings: [String])
    case identifyForm(String, readings: [Tags])
    case translate(Form, Translator)
    case table(BlankTable)
    case sentence(Gap)
  }

  package let linked: LinkedTerm
  package let question: Question
  let task: Task
  /// The grammar that the learner has met.
  let met: FormChoice

  /// Nil when the term has no principal parts, no example, or no form among `forms`, to ask for.
  package init?(
    _ question: Question, of linked: LinkedTerm, forms: FormChoice,
    using generator: inout some RandomNumberGenerator
  ) {
    guard let task = Task(question, of: linked, among: forms, using: &generator) else { return nil }
    self.linked = linked
    self.question = question
    self.task = task
    met = forms
  }

  package var term: Term { linked.term }
  package var entry: Entry { linked.entry }

  package var table: BlankTable? {
    if case .table(let table) = task { table } else { nil }
  }

  /// The number of a word that has only one, as *ego* and *castra* have.
  var onlyNumber: Tag? {
    let numbers = Set(((try? entry.forms()) ?? []).compactMap { $0.tags[.number] })
    return numbers.count == 1 ? numbers.first : nil
  }

  /// What the card shows first.
  package var prompt: String {
    switch task {
    case .meaning, .parts, .giveForm, .table: entry.lead
    case .latin: term.meaning
    case .identifyForm(let form, _): form
    case .translate(let form, _): form.text
    case .sentence(let gap): gap.text
    }
  }

  /// What stands under the prompt and makes it answerable. It never gives the answer away.
  package var hint: String? {
    switch task {
    case .meaning where entry.isSentence: nil
    case .meaning: entry.remainder.isEmpty ? entry.partOfSpeech?.rawValue : entry.remainder
    case .latin: entry.partOfSpeech?.rawValue
    case .parts, .giveForm, .table: term.meaning
    case .identifyForm: "from \(entry.headword)"
    case .translate: nil
    case .sentence(let gap): gap.example.english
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
    case .translate: "in English"
    case .table(let table): table.tags.isEmpty ? "declension" : table.tags.description
    case .sentence(let gap):
      "the word for “\(shortMeaning)”" + (gap.clue.isEmpty ? "" : ", \(gap.clue)")
    }
  }

  /// The first few meanings without their brackets, which are enough to tell the word by.
  private var shortMeaning: String {
    var seen: Set<String> = []
    // The example seldom shows the later sense that may be all that the term names.
    let first = linked.word?.senses.first
    let isNamed = linked.senses.isEmpty || linked.senses.first == first
    let usual = isNamed ? [] : first?.glosses.prefix(1) ?? []
    let meanings = (usual + Sense.list(in: term.meaning).map(\.plainText)).filter {
      !$0.isEmpty && seen.insert($0).inserted
    }
    return meanings.isEmpty ? term.meaning : meanings.prefix(3).joined(separator: ", ")
  }

  package var isAnsweredInLatin: Bool {
    switch task {
    case .latin, .parts, .giveForm, .table, .sentence: true
    case .meaning, .identifyForm, .translate: false
    }
  }

  /// The right answer, as it is shown afterwards.
  package var answer: String {
    switch task {
    case .meaning: term.meaning
    case .latin, .parts: term.latin
    case .giveForm(_, let spellings): spellings.joined(separator: " or ")
    case .identifyForm(let text, let readings):
      Analysis(forms: readings.map { Form(stem: "", ending: text, tags: $0, isRare: false) }).parses
        .joined(separator: "; ")
    case .translate(let form, let translator): translator.english(of: form).joined(separator: ", ")
    case .table(let table):
      table.lines.map { $0.cells.map(\.form.text).joined(separator: ", ") }.joined(separator: "\n")
    case .sentence(let gap): gap.answer
    }
  }

  /// Where the answer comes from, if the prompt did not say.
  package var source: String? {
    switch task {
    case .translate(let form, _): "\(form.tags), of \(entry.headword)"
    case .sentence: entry.isInflected ? "from \(entry.text)" : nil
    default: nil
    }
  }

  /// The Latin to say aloud; nil while that would give the answer away.
  package func speech(isAnswered: Bool) -> String? {
    switch task {
    case .latin: isAnswered ? entry.lead : nil
    case .sentence(let gap): isAnswered ? gap.example.latin : nil
    case .giveForm(_, let spellings) where isAnswered: spellings[0]
    default: prompt
    }
  }

  /// Tells this exercise from the others of its card. It is empty where there are no others.
  package var cue: String {
    switch task {
    case .meaning, .latin, .parts: ""
    case .giveForm(let tags, _): tags.map(\.rawValue).joined(separator: " ")
    case .table(let table): table.tags.map(\.rawValue).joined(separator: " ")
    case .identifyForm, .translate, .sentence: prompt
    }
  }
}
