/// Why a zip file cannot be read. The caller knows what the file was for, and words the message.
package enum ArchiveError: Error, Equatable {
  /// It is cut short, or is no zip file.
  case damaged
  case encrypted
  case missingMember
  /// The members that were read, taken together, unpack to more than the limit.
  case tooLarge
}
