extension Program {
  /// The whole command line, from which parsing, help, the man page and completions are made.
  static let tabella = Program(
    name: "tabella", version: "1.0.0", summary: "Latin flashcards for the terminal",
    commands: [
      CardsCommand.self,
      DrillCommand.self,
      ReviewCommand.self,
      ResetCommand.self,
      ListCommand.self,
      AddCommand.self,
      EditCommand.self,
      UndoCommand.self,
      DecksCommand.self,
      RenameDeckCommand.self,
      DeleteDeckCommand.self,
      ImportCommand.self,
      ExportCommand.self,
      ProofreadCommand.self,
      PlanCommand.self,
      StatsCommand.self,
      FitCommand.self,
      FormsCommand.self,
      LookupCommand.self,
      ReadCommand.self,
      KnownCommand.self,
      ConfigCommand.self,
      SyncCommand.self,
      BackupCommand.self,
      RestoreCommand.self,
      CheckCommand.self,
      GenerateCommand.self,
    ])
}
