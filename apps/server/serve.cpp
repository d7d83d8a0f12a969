// The serve command.
