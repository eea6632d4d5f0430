"""Times Anki's library calls in a process of their own: anki_peer.py JOB COLLECTION [ARGUMENT]."""

import sys
import time

from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest
from anki.import_export_pb2 import CsvMetadata, ImportAnkiPackageOptions


def main(job: str, path: str, argument: str = "") -> None:
    start = time.perf_counter()
    collection = Collection(path)
    if job == "first-card":
        collection.sched.getCard().question()
    elif job == "fit":
        options = ImportAnkiPackageOptions(with_scheduling=True)
        request = ImportAnkiPackageRequest(package_path=argument, options=options)
        collection.import_anki_package(request)
        start = time.perf_counter()
        collection._backend.compute_fsrs_params(
            search="deck:*",
            current_params=[],
            ignore_revlogs_before_ms=0,
            num_of_relearning_steps=1,
            health_check=False,
        )
    else:
        start = time.perf_counter()
        if job == "import":
            metadata = collection.get_csv_metadata(argument, CsvMetadata.COMMA)
            collection.import_csv(ImportCsvRequest(path=argument, metadata=metadata))
        else:
            collection.find_notes(f"nc:{argument}")
    print(time.perf_counter() - start)
    collection.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
