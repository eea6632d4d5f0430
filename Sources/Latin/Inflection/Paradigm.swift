/// All the forms of a word, kept as a few stems, each with a shared table of endings.
package struct Paradigm: Sendable {
  /// A stem with the endings that it takes.
  package struct Branch: Sendable {
    var word: LatinWord
    package fileprivate(set) var endings: Endings
    /// What all of its forms have in common.
    package let tags: Tags
    package let isRare: Bool

    package var stem: String { word.text }
  }

  package private(set) var branches: [Branch] = []
  /// False for an entry that plainly marks no macrons: half-marked forms would mislead.
  var marksLength = true

  init() {}

  init(_ stem: LatinWord, _ endings: Endings) { add(stem, endings) }

  mutating func add(_ stem: LatinWord, _ endings: Endings, _ tags: Tags = [], isRare: Bool = false)
  {
    branches.append(Branch(word: stem, endings: endings, tags: tags, isRare: isRare))
  }

  mutating func add(_ other: Paradigm, _ tags: Tags = [], isRare: Bool = false) {
    for branch in other.branches {
      add(branch.word, branch.endings, branch.tags.union(tags), isRare: isRare || branch.isRare)
    }
  }

  mutating func remove(where isRemoved: (Tags) -> Bool) {
    for (index, branch) in branches.enumerated() where branch.has(isRemoved) {
      branches[index].endings = branch.endings.filter { !isRemoved($0.tags.union(branch.tags)) }
    }
  }

  /// Keeps the forms of these cells out of the tables, and still recognises them.
  mutating func hide(where isHidden: (Tags) -> Bool) {
    for (index, branch) in branches.enumerated() where !branch.isRare && branch.has(isHidden) {
      branches[index].endings = branch.endings.changing {
        $0.isRare = $0.isRare || isHidden($0.tags.union(branch.tags))
      }
    }
  }

  /// Spells the forms as a list does that writes *adnectō* for *annectō*.
  mutating func respell(_ respelling: Respelling) {
    for index in branches.indices { branches[index].word = respelling(branches[index].word) }
  }

  /// Puts these endings in place of whatever stood in their cells.
  mutating func replace(_ stem: LatinWord, _ endings: Endings) {
    remove { tags in endings.all.contains { $0.tags == tags } }
    add(stem, endings)
  }

  /// Every form, the rare ones included.
  package var forms: [Form] { forms { _ in true } }

  /// The forms of some cells, the rare ones included.
  func forms(where isWanted: (Tags) -> Bool) -> [Form] {
    var forms: [Form] = []
    var seen: Set<Form> = []
    for branch in branches {
      for ending in branch.endings.all where isWanted(ending.tags.union(branch.tags)) {
        let form = form(branch, ending)
        if seen.insert(form).inserted { forms.append(form) }
      }
    }
    return forms
  }

  /// The forms that are spelt as this folded word.
  package func forms(matching key: String) -> [Form] {
    var found: [Form] = []
    for branch in branches where key.utf8.starts(with: branch.word.key.utf8) {
      let rest = String(decoding: key.utf8.dropFirst(branch.word.key.utf8.count), as: UTF8.self)
      for ending in branch.endings.all where ending.key == rest {
        let form = form(branch, ending)
        if !found.contains(where: { $0.tags == form.tags }) { found.append(form) }
      }
    }
    return found
  }

  private func form(_ branch: Branch, _ ending: Endings.Ending) -> Form {
    Form(
      stem: marksLength ? branch.word.text : Spelling.withoutDiacritics(branch.word.text),
      ending: marksLength ? ending.text : Spelling.withoutDiacritics(ending.text),
      tags: branch.tags.union(ending.tags), isRare: branch.isRare || ending.isRare)
  }
}

extension Paradigm.Branch {
  fileprivate func has(_ isCell: (Tags) -> Bool) -> Bool {
    endings.all.contains { isCell($0.tags.union(tags)) }
  }
}
