"""What the controls of these screens ask for."""

from enum import StrEnum


class ProgressAction(StrEnum):
    CAREER_TABLE = "career-table"
    SHARE_RESULT = "share-result"
