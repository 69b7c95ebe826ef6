// What the sanitizers are to overlook in the font libraries, which are not built with them.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizers look for these names.

/// Fontconfig keeps its configuration for the life of the process, through offsets that do not look like pointers.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }

extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }

/// Pango's own threads lock with GLib's futexes, which ThreadSanitizer cannot see.
extern "C" const char* __tsan_default_suppressions() { return "race:libglib-2.0.so\nrace:libfontconfig.so\n"; }

/// A race ends the run at once, so that the seed that is told is its own.
extern "C" const char* __tsan_default_options() { return "halt_on_error=1"; }

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
