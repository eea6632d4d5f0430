import Latin

extension Entry {
  /// What stands above the tables of an entry that may be a slip.
  var formsCaution: String? {
    namesake.map { "These forms follow the entry as written. The lexicon has “\($0)”." }
  }
}
