import FoundationEssentials
import Latin

/// Who in a class has studied, and which words the class misses, from the pupils' histories.
package struct ClassReport: Sendable {
  package struct Pupil: Equatable, Sendable {
    package let name: String
    package var answers = 0
    package var passes = 0
    /// Within the last `recentDays`.
    package var recentAnswers = 0
    /// The different words answered.
    package var words = 0
    package var lastStudied: StudyDay?
  }

  package struct Word: Equatable, Sendable {
    /// As the first pupil who has the word has it.
    package let wording: Wording
    /// How many pupils were asked it.
    package var askedOf = 0
    /// How many pupils missed it at least once.
    package var missedBy = 0
    package var misses = 0
    /// The pupils whose latest answer was wrong.
    package var stillMissedBy: [String] = []
  }

  /// Homework is set by the week.
  package static let recentDays = 7

  package let today: StudyDay
  /// In the order in which they were added.
  package private(set) var pupils: [Pupil] = []
  /// How many answers stand in an earlier pupil's history too, to the millisecond.
  package private(set) var repeatedAnswers = 0

  private var words: [Word] = []
  private var places: [Identity: Int] = [:]
  private var answerTimes: [Int: Set<Int>] = [:]

  /// Two terms are one word if they agree in any of these, so a pupil's edit parts none.
  private enum Identity: Hashable {
    case id(String)
    case word(WordID)
    case text(latin: String, meaning: String)
  }

  package init(today: StudyDay) {
    self.today = today
  }

  /// The words that anyone has missed, first those that the most pupils have.
  package var missedWords: [Word] {
    words.filter { $0.missedBy > 0 }.sorted {
      ($0.missedBy, $0.stillMissedBy.count, $0.misses)
        > ($1.missedBy, $1.stillMissedBy.count, $1.misses)
    }
  }

  /// `link` says which word of the lexicon a text stands for.
  package mutating func add(_ name: String, terms: [TermRecord], link: (Wording) -> WordID?) {
    var logs: [Int: [Answer]] = [:]
    for term in terms where !term.answers.isEmpty {
      logs[place(of: term, linkedTo: link(term.wording)), default: []] += term.answers
    }
    for (place, log) in logs {
      let misses = log.count { !$0.rating.isPass }
      words[place].askedOf += 1
      words[place].missedBy += min(misses, 1)
      words[place].misses += misses
      if log.sorted(by: { $0.time < $1.time }).last?.rating.isPass == false {
        words[place].stillMissedBy.append(name)
      }
      let times = Set(log.map(\.time.milliseconds))
      repeatedAnswers += times.intersection(answerTimes[place] ?? []).count
      answerTimes[place, default: []].formUnion(times)
    }
    let answers = logs.values.joined()
    pupils.append(
      Pupil(
        name: name, answers: answers.count, passes: answers.count(where: \.rating.isPass),
        recentAnswers: answers.count { [today] in today - $0.day < Self.recentDays },
        words: logs.count, lastStudied: answers.map(\.day).max()))
  }

  private mutating func place(of term: TermRecord, linkedTo word: WordID?) -> Int {
    let text = Identity.text(
      latin: Spelling.folded(term.wording.latin), meaning: Spelling.folded(term.wording.meaning))
    let identities = [term.id.map(Identity.id), word.map(Identity.word), text].compactMap(\.self)
    let place = identities.compactMap { places[$0] }.first ?? words.count
    if place == words.count { words.append(Word(wording: term.wording)) }
    for identity in identities where places[identity] == nil { places[identity] = place }
    return place
  }
}
