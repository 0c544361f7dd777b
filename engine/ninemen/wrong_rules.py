"""Why `Rules` refuses what it was given. A board never needs to load this."""


def complaint(preset: str, changes: dict, presets: dict, choices: dict) -> str:
    if preset not in presets:
        return f"'{preset}' is not a set of rules; use dokuztas or standard."
    name, value = next((k, v) for k, v in changes.items() if v not in choices.get(k, ()))
    if name not in choices:
        return f"'{name}' is not a rule; use {', '.join(sorted(choices))}."
    allowed = " or ".join([repr(choice) for choice in choices[name]])
    return f"{name} cannot be {value!r}; use {allowed}."
