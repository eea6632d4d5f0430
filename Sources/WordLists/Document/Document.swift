/// The text of a word processor's file or of a web page, in its order.
struct Document {
  enum Item: Equatable {
    case line(String)
    /// Level 1 is the highest.
    case heading(String, level: Int)
    /// Two or more cells. Tables count from 1.
    case row([String], table: Int)
  }

  var items: [Item] = []
}
