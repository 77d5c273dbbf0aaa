# The layers, from the bottom up. A folder includes only itself and those on earlier lines.
set(VOXICON_LAYERS
    "core/base"
    "core/jobs"
    "core/space"
    "core/io"
    "core/study"
    "core/data core/features core/stats"
    "core/methods"
    "core/pipeline"
    "core/examples"
    "widgets"
    "app/figures"
    "app/report"
    "app/session"
    "app/window app/cli")
