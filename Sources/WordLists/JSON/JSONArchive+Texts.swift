import Study

/// The kept texts and corrected readings of an archive.
extension JSONArchive {
  static func json(of text: KeptText) -> JSON {
    ["title": .string(text.title), "place": .integer(text.place), "body": .string(text.body)]
  }

  static func json(of reading: CorrectedReading) -> JSON {
    [
      "context": .string(reading.context), "word": .string(reading.word),
      "tags": JSON(reading.tags.split(separator: " ").map(String.init)),
    ]
  }

  static func readTexts(of root: JSONObject, into snapshot: inout Snapshot) throws {
    snapshot.texts = try root.objects("texts") {
      try KeptText(
        title: $0.required("title"), body: $0.required("body"), place: $0.optional("place") ?? 0)
    }
    snapshot.correctedReadings = try root.objects("corrected_readings") {
      try CorrectedReading(
        context: $0.required("context"), word: $0.required("word"),
        tags: $0.required("tags", as: [String].self).joined(separator: " "))
    }
  }
}
