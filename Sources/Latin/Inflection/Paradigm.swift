/// All the forms of a word, kept as a few stems, each with a shared table of endings.
package struct Paradigm: Sendable {
  private struct Branch {
    let stem: LatinWord
    var endings: Endings
    let tags: Tags
    let isRare: Bool
  }

  /// Raised whenever `stems` changes for any entry, so that stored stems are made again.
  package static let stemsVersion = 2

  private var branches: [Branch] = []
  /// False for an entry that plainly marks no macrons: half-marked forms would mislead.
  var marksLength = true

  init() {}

  init(_ stem: LatinWord, _ endings: Endings) { add(stem, endings) }

  mutating func add(_ stem: LatinWord, _ endings: Endings, _ tags: Tags = [], isRare: Bool = false)
  {
    branches.append(Branch(stem: stem, endings: endings, tags: tags, isRare: isRare))
  }

  mutating func add(_ other: Paradigm, _ tags: Tags = [], isRare: Bool = false) {
    for branch in other.branches {
      add(branch.stem, branch.endings, branch.tags.union(tags), isRare: isRare || branch.isRare)
    }
  }

  mutating func remove(where isRemoved: (Tags) -> Bool) {
    for (index, branch) in branches.enumerated() {
      branches[index].endings = branch.endings.filter { !isRemoved($0.tags.union(branch.tags)) }
    }
  }

  /// Keeps the forms of these cells out of the tables, and still recognises them.
  mutating func hide(where isHidden: (Tags) -> Bool) {
    for (index, branch) in branches.enumerated() where !branch.isRare {
      branches[index].endings = branch.endings.changing {
        $0.isRare = $0.isRare || isHidden($0.tags.union(branch.tags))
      }
    }
  }

  /// Puts these endings in place of whatever stood in their cells.
  mutating func replace(_ stem: LatinWord, _ endings: Endings) {
    remove { tags in endings.all.contains { $0.tags == tags } }
    add(stem, endings)
  }

  /// Every form, the rare ones included.
  package var forms: [Form] {
    var seen: Set<Form> = []
    return branches.flatMap { branch in branch.endings.all.map { form(branch, $0) } }
      .filter { seen.insert($0).inserted }
  }

  /// The forms that are spelt as this folded word.
  package func forms(matching key: String) -> [Form] {
    var found: [Form] = []
    for branch in branches where key.utf8.starts(with: branch.stem.key.utf8) {
      let rest = String(decoding: key.utf8.dropFirst(branch.stem.key.utf8.count), as: UTF8.self)
      for ending in branch.endings.all where ending.key == rest {
        let form = form(branch, ending)
        if !found.contains(where: { $0.tags == form.tags }) { found.append(form) }
      }
    }
    return found
  }

  /// The fewest folded stems such that every form begins with one. A stem too short to narrow a
  /// search, as that of *sum*, is lengthened by the first letters of its endings.
  package var stems: [String] {
    let shortest = 2
    let stems = branches.flatMap { branch in
      branch.stem.key.utf8.count >= shortest
        ? [branch.stem.key]
        : branch.endings.all.map { String((branch.stem.key + $0.key).prefix(shortest + 1)) }
    }
    return Set(stems).sorted().reduce(into: []) { kept, stem in
      if kept.last.map(stem.hasPrefix) != true { kept.append(stem) }
    }
  }

  private func form(_ branch: Branch, _ ending: Endings.Ending) -> Form {
    Form(
      stem: marksLength ? branch.stem.text : Spelling.withoutDiacritics(branch.stem.text),
      ending: marksLength ? ending.text : Spelling.withoutDiacritics(ending.text),
      tags: branch.tags.union(ending.tags), isRare: branch.isRare || ending.isRare)
  }
}
