name: feed-audit
description: Say which feeds of a list to keep, replace or drop.
branding:
  icon: rss
  color: orange

inputs:
  list:
    description: The list's path in the repository.
    required: true
  args:
    description: More options for the audit. Quotes group words; nothing is expanded.
    default: ""
  decisions:
    description: The file of your decisions. It need not exist.
    default: decisions.csv
  since:
    description: A commit. Only the addresses that its list lacks are checked.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: The words of --fail-on, which give exit code 1. With `since`, the default is all that a new address gets wrong.
    default: ""
  fail:
    description: Whether an exit code other than 0 fails the step.
    default: "true"
  history-key:
    description: A secret. With it the history is carried from run to run, in an artifact that it encrypts.
    default: ""
  history-name:
    description: That artifact's name. By default it follows from the list's path.
    default: ""
  pull-request:
    description: Whether to edit the list and propose that in a pull request. Only a run on the default branch does so.
    default: "false"
  out:
    description: The folder of the reports.
    default: reports
  token:
    description: For the history, the pull request and the download of feed-audit.
    default: ${{ github.token }}

outputs:
  exit-code:
    description: That of feed-audit.
    value: ${{ steps.audit.outputs.exit-code }}
  total:
    description: The number of feeds that were checked.
    value: ${{ steps.audit.outputs.total }}
  drop:
    description: The number of feeds to drop.
    value: ${{ steps.audit.outputs.drop }}
  replace:
    description: The number of feeds with a new address.
    value: ${{ steps.audit.outputs.replace }}
  needs-you:
    description: The number of feeds that no later run will settle.
    value: ${{ steps.audit.outputs.needs-you }}
  waiting:
    description: The number of other feeds that fail now.
    value: ${{ steps.audit.outputs.waiting }}
  silent:
    description: The number of stale or empty feeds.
    value: ${{ steps.audit.outputs.silent }}
  fine:
    description: The number of feeds that work.
    value: ${{ steps.audit.outputs.fine }}

runs:
  using: composite
  steps:
    - id: audit
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/audit"
      env:
        INPUT_LIST: ${{ inputs.list }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_DECISIONS: ${{ inputs.decisions }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_FAIL: ${{ inputs.fail }}
        INPUT_HISTORY_KEY: ${{ inputs.history-key }}
        INPUT_HISTORY_NAME: ${{ inputs.history-name }}
        INPUT_PULL_REQUEST: ${{ inputs.pull-request }}
        INPUT_OUT: ${{ inputs.out }}
        GH_TOKEN: ${{ inputs.token }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        # In a composite action these two are empty everywhere but here.
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
    - if: steps.audit.outputs.history != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ steps.audit.outputs.name }}
        path: ${{ steps.audit.outputs.history }}
        if-no-files-found: error
    # After the upload, so that no feed is removed that the next run would not watch.
    - if: steps.audit.outputs.proposal != ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/propose"
      env:
        INPUT_LIST: ${{ inputs.list }}
        BRANCH: ${{ steps.audit.outputs.name }}
        PROPOSAL: ${{ steps.audit.outputs.proposal }}
        GH_TOKEN: ${{ inputs.token }}
    - if: inputs.fail == 'true'
      shell: bash
      run: exit "$EXIT_CODE"
      env:
        EXIT_CODE: ${{ steps.audit.outputs.exit-code }}
