import shutil
import subprocess

import pytest

from support import posix_only, run


def completions(script, line):
    words = " ".join(f"'{word}'" for word in line.split(" "))
    function = script.split("complete -")[-1].split("-F ")[1].split()[0]
    commands = (
        f"{script}\nCOMP_WORDS=({words}); COMP_CWORD={line.count(' ')}; {function}; "
        'echo "${COMPREPLY[@]}"'
    )
    done = subprocess.run(["bash"], input=commands, capture_output=True, text=True, check=True)
    return set(done.stdout.split())


@posix_only
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("campo-minado re", {"replay", "review"}),
        ("campo-minado --lev", {"--level"}),
        ("campo-minado --level ", {"beginner", "intermediate", "expert"}),
        ("campo-minado practice --pattern 1-2-", {"1-2-1", "1-2-2-1"}),
        ("campo-minado analyze pos", {"position.mine"}),
    ],
)
def test_bash_completes_commands_flags_values_and_files(line, expected, tmp_path, monkeypatch):
    (tmp_path / "position.mine").touch()
    monkeypatch.chdir(tmp_path)
    assert completions(run("completion", "bash").stdout, line) == expected


def test_zsh_gets_its_own_script_and_another_shell_an_error():
    assert run("completion", "zsh").stdout.startswith("#compdef campo-minado")
    refused = run("completion", "fish")
    assert (refused.returncode, "bash, zsh" in refused.stderr) == (2, True)
