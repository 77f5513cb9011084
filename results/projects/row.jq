# The row of summary.md for one project's blame.json.
def mib: if . == null then "?" else . / 1048576 * 10 | round / 10 end;
def both(figure): "\(.without | figure) → \(.with | figure)";
def saved($whole):
  {size: "disk_bytes", memory: "peak_rss_bytes", time: "cpu_seconds"}[$whole.goal] as $key
  | 100 * ($whole.with[$key] - .[$key]) / ($whole.with[$key] - $whole.without[$key]) | [round, 100] | min;

.project as $whole
| [
    $name,
    (.units | length),
    ($whole | both(.disk_bytes | mib)),
    ($whole | both(.peak_rss_bytes | mib)),
    ($whole | both(.cpu_seconds | if . == null then "?" else . * 10 | round / 10 end)),
    ([.units[] | select(.kind == "link")] | max_by(.with.peak_rss_bytes) | if . then both(.peak_rss_bytes | mib) else "" end),
    ($whole.settings // [] | map(select(.recommended))[0]
      | if . then .name, "\(saved($whole))% (\($whole.goal))", if .loses == [] then "no" else "yes" end else "none for the whole build", "", "" end)
  ]
| "| \(map(tostring) | join(" | ")) |"
