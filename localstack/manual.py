"""Makes PDF manuals for the stack's tests."""

import zlib


def pdf(pages: list[list[str]]) -> bytes:
    """Sets each page's lines in Helvetica. The pages are compressed, so the file does not survive being read as text."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for lines in pages:
        text = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
        content = zlib.compress(f"BT /F 10 Tf 12 TL 60 600 Td {text} ET".encode())
        page = b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >>"
        objects.append(page + b" /Contents %d 0 R >>" % (len(objects) + 2))
        objects.append(b"<< /Filter /FlateDecode /Length %d >>\nstream\n%s\nendstream" % (len(content), content))

    file = bytearray(b"%PDF-1.4\n")
    table = bytearray(b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1))
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (len(objects) + 1, len(file))
    return bytes(file + table + trailer)


def leaflet(kilograms: int) -> bytes:
    """The load stands on page 2."""
    load = f"The Zephyr roof box carries at most {kilograms} kg. Spread the load evenly."
    return pdf([["The Zephyr roof box is grey, and has a lock on each side."], [load]])
