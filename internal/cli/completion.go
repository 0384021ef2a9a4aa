package cli

import "github.com/spf13/cobra"

func (a *app) completionCommand() *cobra.Command {
	cmd := a.command("completion", "cli.completion", 1, 1)
	cmd.ValidArgs = []string{"bash", "zsh", "fish", "powershell"}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch root := cmd.Root(); args[0] {
		case "bash":
			return root.GenBashCompletionV2(a.out, true)
		case "zsh":
			return root.GenZshCompletion(a.out)
		case "fish":
			return root.GenFishCompletion(a.out, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(a.out)
		}
		return wantChoice(cmd.CommandPath(), args[0], cmd.ValidArgs)
	}
	return cmd
}
