//! PowerShell, for the tests of the scripts that the page offers.

use anyhow::Result;

use super::{folder, from_conda_forge};
use crate::shell::{Shell, say};

const POWERSHELL: &str = "7.6.6";

/// Without it, the tests of the PowerShell scripts are skipped.
pub fn powershell(shell: &mut Shell) -> Result<()> {
    if shell.find("pwsh").is_some() {
        return Ok(());
    }
    let prefix = folder(shell, "powershell");
    if !prefix.join("bin/pwsh").is_file() {
        if shell.find("micromamba").is_none() {
            say("neither pwsh nor micromamba is on PATH, so the PowerShell scripts are not tested");
            return Ok(());
        }
        from_conda_forge(shell, &format!("powershell={POWERSHELL}"), &prefix)?;
    }
    shell.prefer(prefix.join("bin"));
    Ok(())
}
