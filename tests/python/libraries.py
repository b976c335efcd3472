"""The same columns and tables, in each library that the package reads."""

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest


def in_chunks(values):
    """Chunks of uneven sizes, which are slices of a longer array."""
    array = pa.array([None, *values, None])[1:-1]
    return pa.chunked_array([array[:1], array[:0], array[1:3], array[3:]])


def encoded(values):
    array = pa.array(values)
    return array if pa.types.is_nested(array.type) else array.dictionary_encode()


def as_views(values):
    array = pa.array(values)
    if pa.types.is_list(array.type):
        return pa.array(values, pa.list_view(array.type.value_type))
    return array.cast(pa.string_view()) if pa.types.is_string(array.type) else array


def polars_categories(values):
    series = pl.Series(values)
    return series.cast(pl.Categorical) if series.dtype == pl.String else series


def table_of(column, join):
    return lambda columns: join({name: column(values) for name, values in columns.items()})


def pandas_arrow(values):
    return pd.Series(pd.arrays.ArrowExtensionArray(pa.array(values)))


def duckdb_table(columns):
    return duckdb.from_arrow(pa.table(columns))


LIBRARIES = {
    "pandas": (pd.Series, pd.DataFrame),
    "pandas objects": (lambda values: pd.Series(values, dtype=object), pd.DataFrame),
    "pandas nullable": (lambda values: pd.Series(values).convert_dtypes(), pd.DataFrame),
    "pandas Arrow": (pandas_arrow, pd.DataFrame),
    "polars": (pl.Series, pl.DataFrame),
    "polars categories": (polars_categories, pl.DataFrame),
    "Arrow": (pa.array, pa.record_batch),
    "Arrow chunks": (in_chunks, pa.table),
    "Arrow dictionaries": (encoded, pa.table),
    "Arrow views": (as_views, pa.table),
}
SERIES = {name: column for name, (column, _) in LIBRARIES.items()}
TABLES = {name: table_of(*pair) for name, pair in LIBRARIES.items()} | {
    "Arrow slice": lambda columns: pa.table({n: [None, *v] for n, v in columns.items()})[1:],
    "DuckDB": duckdb_table,
}
# DuckDB has no columns but its tables of one.
COLUMNS = SERIES | {"DuckDB": lambda values: duckdb_table({"only": values})}

any_series = pytest.mark.parametrize("column", SERIES.values(), ids=SERIES)
any_column = pytest.mark.parametrize("column", COLUMNS.values(), ids=COLUMNS)
any_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
