"""What the controls of the coach's own screens ask for."""

from enum import StrEnum


class CoachAction(StrEnum):
    REVIEW_STEP = "review-step"
    REVIEW_JUMP = "review-jump"
    REVIEW_LIST = "review-list"
    REVIEW_JUDGE = "review-judge"
    TAKE_BACK = "take-back"
    PLAY_ON = "play-on"
    RETRY = "retry"
    SAME_HAND = "same-hand"
