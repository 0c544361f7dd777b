"""The computer's side of `setup`, `doctor` and `record` (docs/build/doctor.md)."""
