extension String {
  /// The first of "Name", "Name (2)", "Name (3)" and so on that is not taken.
  package func numbered(while isTaken: (String) throws -> Bool) rethrows -> String {
    var (name, number) = (self, 1)
    while try isTaken(name) {
      number += 1
      name = "\(self) (\(number))"
    }
    return name
  }
}
