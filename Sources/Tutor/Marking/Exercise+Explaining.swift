import Latin
import Lexicon
import Study

/// What a wrong answer was instead.
extension Exercise {
  /// What the grammar and the lexicon can say of the mistakes in an answer.
  func explanation(of typed: String, mistakes: [Mark]) -> String? {
    guard let first = mistakes.first?.typed, !first.isEmpty else { return nil }
    switch task {
    case .meaning:
      let all = linked.word?.senses.flatMap { $0.glosses + $0.synonyms } ?? []
      // With a case or a number beside it, that may be the mistake.
      guard !all.isEmpty, Phrase.tags(in: Phrase.words(in: first)).isEmpty,
        MeaningKey(all.joined(separator: ", ")).accepts(first)
      else { return nil }
      return "\(entry.headword) can mean “\(first)”, but your list has it in another sense."
    case .latin, .giveForm, .sentence:
      return explanation(ofOwnForm: first)
        ?? otherWord(spelt: first).map {
          Verdict.naming($0.headword, meaning: $0.meaning, form: first)
        }
    case .identifyForm:
      let forms = (try? entry.forms()) ?? []
      let named = ParseKey.tags(in: typed).flatMap { tags in forms.first { tags.names($0.tags) } }
      return named.map { "That would be \($0.text)." }
    case .translate(_, let translator):
      return TranslationKey(translator: translator).form(translatedBy: typed)
        .map { "That would be \($0.text)." }
    case .parts, .table:
      return nil
    }
  }

  /// "errābant is the imperfect indicative active, 3rd person plural."
  func explanation(ofOwnForm text: String) -> String? {
    guard let analysis = WrittenWord(text).analysis(in: entry.paradigm), analysis.enclitic == nil,
      !analysis.parses.isEmpty
    else { return nil }
    // Of *puella* and *puellā*, only the letters are sure.
    let spellings = Set(analysis.forms.map(\.text))
    let parses = analysis.parses.prefix(2).joined(separator: ", or the ")
    return "\(spellings.count == 1 ? analysis.forms[0].text : text) is the \(parses)."
  }

  /// Whether the answer is right for a word of the lexicon that the prompt could as well have meant.
  func fitsAnotherWord(_ typed: String) -> Bool {
    switch task {
    case .sentence: isSynonym(typed)
    case .translate(let form, _): translates(typed, namesakeOf: form)
    default: false
    }
  }

  /// *Volō* is also "I fly".
  private func translates(_ typed: String, namesakeOf form: Form) -> Bool {
    Lexicon.builtIn.readings(of: form.text).contains { word, analysis in
      var term = term
      term.wording = Wording(latin: word.latin, meaning: word.meaning)
      guard word.id != linked.word?.id,
        let own = analysis.forms.first(where: { $0.text == form.text }),
        let translator = Translator(LinkedTerm(term, entry: word.entry, word: word))
      else { return false }
      return TranslationKey(translator: translator).mark(for: typed, as: own).kind == .right
    }
  }

  /// Whether the Latin is a form of another word with a meaning of this one.
  private func isSynonym(_ text: String) -> Bool {
    explanation(ofOwnForm: text) == nil
      && otherWord(spelt: text).map {
        MeaningKey($0.meaning).sharesSense(with: MeaningKey(term.meaning))
      } == true
  }

  private func otherWord(spelt text: String) -> Word? {
    let readings = Lexicon.builtIn.readings(of: text).filter { $0.analysis.enclitic == nil }
    return readings.contains { $0.word.id == linked.word?.id } ? nil : readings.first?.word
  }
}
