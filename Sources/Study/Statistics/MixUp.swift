/// A term that was answered as if it were another.
package struct MixUp: Equatable, Sendable {
  package let term: Term
  package let other: Term
  package let times: Int

  package init(term: Term, other: Term, times: Int) {
    self.term = term
    self.other = other
    self.times = times
  }
}
