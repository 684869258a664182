name: jvmadvise
description: Scan classes and GC logs, upload the findings to code scanning, and write a step summary.

inputs:
  paths:
    description: Jars, class folders, GC logs and profiles, one on each line. Patterns with * and ** are expanded.
    required: true
  fail-on:
    description: The least severity that fails the step (error, warning, note or never). By default, as configured.
    default: ""
  jvm-options:
    description: The options that the JVM ran with.
    default: ""
  category:
    description: The code scanning category. Give each scan of one commit its own.
    default: jvmadvise
  upload:
    description: Whether to upload SARIF. With false, findings become annotations, which need no code scanning.
    default: "true"

outputs:
  sarif:
    description: The path of the SARIF file.
    value: ${{ steps.scan.outputs.sarif }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build jvmadvise
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/jvmadvise" ./cmd/jvmadvise

    # Inputs reach the script through the environment, so none is read as shell code.
    - name: Scan
      id: scan
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_JVM_OPTIONS: ${{ inputs.jvm-options }}
        INPUT_CATEGORY: ${{ inputs.category }}
        INPUT_UPLOAD: ${{ inputs.upload }}
      run: |
        out=$(mktemp -d "$RUNNER_TEMP/jvmadvise.XXXXXX")
        flags=(--category "$INPUT_CATEGORY" --format "sarif=$out/scan.sarif" --format "markdown=$out/scan.md")
        if [ "$INPUT_UPLOAD" = true ]; then flags+=(--format text); else flags+=(--format github); fi
        if [ -n "$INPUT_FAIL_ON" ]; then flags+=(--fail-on "$INPUT_FAIL_ON"); fi
        if [ -n "$INPUT_JVM_OPTIONS" ]; then flags+=(--jvm-options "$INPUT_JVM_OPTIONS"); fi

        shopt -s globstar 2>/dev/null || true # macOS ships a bash without it
        IFS=$'\r\n'
        status=0
        # shellcheck disable=SC2086 # split at line ends, and expand patterns
        "$RUNNER_TEMP/jvmadvise" scan "${flags[@]}" -- $INPUT_PATHS || status=$?

        echo "status=$status" >>"$GITHUB_OUTPUT"
        if [ -f "$out/scan.md" ]; then cat "$out/scan.md" >>"$GITHUB_STEP_SUMMARY"; fi
        # An upload from a scan that could not finish would close live alerts.
        if [ "$status" -lt 2 ]; then echo "sarif=$out/scan.sarif" >>"$GITHUB_OUTPUT"; fi

    - uses: github/codeql-action/upload-sarif@v4
      if: inputs.upload == 'true' && steps.scan.outputs.sarif != ''
      with:
        sarif_file: ${{ steps.scan.outputs.sarif }}

    - name: Fail on findings
      shell: bash
      env:
        STATUS: ${{ steps.scan.outputs.status }}
      run: exit "$STATUS"
