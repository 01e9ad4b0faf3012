"""Draws a benchmark CSV as SVG files. A plot whose cases are not in the file is left out."""

import argparse
import csv
import importlib.util
import pathlib

COLOURS = {"Pumice": "#c2410c", "cuBLAS": "#2563eb", "CUB": "#0d9488", "PyTorch": "#7c3aed", "BLAS": "#2563eb"}
COLOURS["cuSOLVER"] = "#0d9488"


def select(rows, **wanted):
    return [row for row in rows if row["ours"] and all(row[key] == value for key, value in wanted.items())]


def length(row):
    return 2 ** int(row["column"].removeprefix("2^"))


def bandwidth(row, whose):
    return int(row["bytes"]) / float(row[whose]) / 1e9


def series(rows):
    """Yields (name, the column that holds its figure, its rows): ours first, then each peer's."""
    peers = list(dict.fromkeys(row["peer"] for row in rows))
    for peer in peers:
        if peer == peers[0]:
            yield "Pumice", "ours", select(rows, peer=peer)
        if peer in COLOURS:
            yield peer, "theirs", select(rows, peer=peer)


def draw_lines(axes, rows, figure_of):
    for name, whose, points in series(rows):
        figures = [figure_of(point, whose) for point in points]
        axes.plot([length(point) for point in points], figures, ".-", label=name, color=COLOURS[name])
    axes.set_xscale("log", base=2)
    axes.set_xlabel("n")


def read_ceiling(rows):
    on_gpu = [row for row in select(rows, peer="ceiling") if not row["section"].startswith("host")]
    return bandwidth(on_gpu[0], "theirs") if on_gpu else None


def draw_bandwidth(axes, rows, ceiling):
    draw_lines(axes, rows, bandwidth)
    if ceiling:
        axes.axhline(ceiling, color="grey", linestyle="--", label="read ceiling")


def draw_latency(axes, rows, _ceiling):
    draw_lines(axes, [row for row in rows if length(row) <= 2**22], lambda row, whose: float(row[whose]) * 1e6)


def draw_errors(axes, rows, _ceiling):
    draw_lines(axes, rows, lambda row, whose: float(row[whose]))
    axes.set_yscale("symlog", linthresh=1)
    axes.set_ylim(-0.1, 2 * max(1, *(float(row["theirs"]) for row in rows)))


def draw_shapes(axes, rows, ceiling):
    shapes = list(dict.fromkeys(row["row"] for row in rows))
    for place, (name, whose, points) in enumerate(series(rows)):
        positions = [shapes.index(point["row"]) + 0.4 * place - 0.2 for point in points]
        figures = [bandwidth(point, whose) for point in points]
        axes.barh(positions, figures, 0.4, label=name, color=COLOURS[name])
    axes.axvline(ceiling, color="grey", linestyle="--", label="read ceiling")
    axes.set_yticks(range(len(shapes)), shapes)
    axes.set_ylim(len(shapes), -1)
    axes.set_xlabel("GB/s")


def draw_orders(axes, rows, ceiling):
    for name, whose, points in series([row for row in rows if row["theirs"]]):
        orders = [int(point["row"].split()[-1]) for point in points]
        axes.plot(orders, [bandwidth(point, whose) for point in points], label=name, color=COLOURS[name])
    axes.axhline(ceiling, color="grey", linestyle="--", label="read ceiling")
    axes.set_xticks([2, 16, 32, 48, 64])
    axes.set_xlim(2, 64)
    axes.set_xlabel("order")


# The usual counts of operations, over the cube of the order.
OPERATIONS = {"dgemm": 2, "dgetrf_gpu": 2 / 3, "dpotrf_gpu": 1 / 3, "dgeqrf2_gpu": 4 / 3, "dsyevd_gpu": 14 / 3}


def draw_dense(axes, rows, _ceiling):
    for name, whose, points in series(rows):
        times = sorted({int(point["column"]): float(point[whose]) for point in points}.items())
        speeds = [OPERATIONS[rows[0]["row"]] * order**3 / seconds / 1e12 for order, seconds in times]
        axes.plot([order for order, _ in times], speeds, ".-", label=name, color=COLOURS[name])
    axes.set_xscale("log", base=2)
    axes.set_yscale("log")
    axes.set_xlabel("order")


def plots(rows):
    """Yields (file name, y label, height in inches, drawing function, {panel title: rows})."""
    yield "bandwidth", "GB/s", 3, draw_bandwidth, {
        name: select(rows, section="blocking", row=name) for name in ("snrm2", "dnrm2", "ddot")
    }
    yield "latency", "microseconds a call", 3, draw_latency, {
        "snrm2, blocking": select(rows, section="blocking", row="snrm2"),
        "snrm2, result on the device": select(rows, section="async", row="snrm2"),
        "ddot, blocking": select(rows, section="blocking", row="ddot"),
    }
    yield "lange", "", 5, draw_shapes, {
        f"dlange, {norm}": select(rows, section="lange", column=f"d:{norm}")
        for norm in ("max", "one", "inf", "fro")
    }
    in_double = [row for row in select(rows, section="small-matrices") if row["row"].startswith("d ")]
    yield "small-matrices", "GB/s", 3, draw_orders, {
        f"d{name}": select(in_double, column=name) for name in ("getrf", "gesv", "getrs", "potrf", "gemv", "gemm")
    }
    squares = [row for row in rows if row["section"] in ("gemm", "getrf", "potrf", "geqrf", "syevd")]
    squares = [row for row in squares if row["column"].isdigit()]
    yield "dense", "TFLOP/s", 3, draw_dense, {name: select(squares, row=name) for name in OPERATIONS}
    yield "errors", "largest error in ulp", 3, draw_errors, {
        name: select(rows, section="errors", row=name) or select(rows, section="host-errors", row=name)
        for name in ("snrm2 uniform", "dnrm2 tenths", "sdot uniform", "dasum tenths")
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=argparse.FileType())
    parser.add_argument("directory", type=pathlib.Path, help="where the files go; none is overwritten")
    arguments = parser.parse_args()
    if not importlib.util.find_spec("matplotlib"):
        print("# No matplotlib here, so no plots are drawn.")
        return
    import matplotlib.figure

    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "pumice", "font.size": 9})
    rows = list(csv.DictReader(arguments.csv))
    for name, y_label, height, draw, panels in plots(rows):
        panels = {title: points for title, points in panels.items() if points}
        if not panels:
            continue
        figure = matplotlib.figure.Figure(figsize=(9, height), layout="constrained")
        all_axes = figure.subplots(1, len(panels), sharey=draw is not draw_errors, squeeze=False)[0]
        legend = {}
        for axes, (title, points) in zip(all_axes, panels.items()):
            draw(axes, points, read_ceiling(rows))
            axes.set_title(title)
            legend |= {label: handle for handle, label in zip(*axes.get_legend_handles_labels())}
        if draw in (draw_bandwidth, draw_latency, draw_orders):
            all_axes[0].set_ylim(bottom=0)
        all_axes[0].set_ylabel(y_label)
        figure.supxlabel(" ")  # keeps a strip free for the legend
        figure.legend(legend.values(), legend.keys(), loc="lower center", ncol=len(legend), frameon=False)
        path = arguments.directory / f"{name}.svg"
        try:
            with path.open("x") as file:
                figure.savefig(file, format="svg", metadata={"Date": None})
        except OSError as error:
            parser.error(str(error))
        print(f"# wrote {path}")


if __name__ == "__main__":
    main()
