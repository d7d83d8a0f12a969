"""What `./dev` says where it cannot install packages itself."""

import shutil
import subprocess

from harness import ROOT


def dev_build(tmp_path, release):
    """Runs a copy that reads another os-release, as a user, with no program on the path that could install."""
    (tmp_path / "os-release").write_text(release)
    script = (ROOT / "dev").read_text().replace("/etc/os-release", "os-release").replace("EUID", "1000")
    (tmp_path / "dev").write_text(script)
    for program in ("dirname", "grep"):
        (tmp_path / program).symlink_to(shutil.which(program))
    return subprocess.run([shutil.which("bash"), tmp_path / "dev", "build"], env={"PATH": str(tmp_path)},
                          capture_output=True, text=True)


def test_another_system_is_told_what_it_needs(tmp_path):
    said = dev_build(tmp_path, "ID=ubuntu\nVERSION_CODENAME=noble\n").stderr
    assert "This is not Debian 12" in said and " libcaf-dev " in said and " npm" in said


def test_a_user_without_sudo_is_given_the_command_for_root(tmp_path):
    done = dev_build(tmp_path, "ID=debian\nVERSION_CODENAME=bookworm\n")
    assert done.returncode == 1
    assert "apt-get install --no-install-recommends g++ cmake " in done.stderr
