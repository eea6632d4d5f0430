import CXML2
import Latin

/// The names of HTML's elements and entities, from libxml2, which knows those of HTML 4.
enum HTMLVocabulary {
  enum Element { case inline, block }

  static func element(named name: String) -> Element? {
    if let element = amendments[name] { return element }
    return htmlTagLookup(name).map { $0.pointee.isinline == 0 ? .block : .inline }
  }

  static func character(named name: String) -> Unicode.Scalar? {
    htmlEntityLookup(name).flatMap { Unicode.Scalar($0.pointee.value) }
  }

  /// The elements of HTML 5 and of Word, and those that part text otherwise than libxml2 says.
  private static let amendments = [String: Element](byWords: [
    .inline: "audio bdi mark o:p rb ruby source td th time video wbr",
    .block: "article aside br details figcaption figure footer header main nav section",
  ])
}
